"""Routing accuracy and the cost of a fit, beside scikit-learn's TF-IDF (words and characters) + linear SVM.

    python tests/benchmarks/routing.py DATA [--validation]

DATA holds clinc150/{train,valid,test}.csv and banking77/{train,test}.csv, with the columns `text` and `intent`.
Choose settings with --validation, which reads no test split: it scores on CLINC150's validation split, and on every
fifth row of BANKING77's training split. Each fit has a process of its own, so that peak memory is its own (Unix only).

CLINC150: Larson et al., 2019, CC BY 3.0. BANKING77: Casanueva et al., 2020, CC BY 4.0.
"""

import argparse
import csv
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import numpy as np


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return [(row["text"], row["intent"]) for row in csv.DictReader(file)]


def splits(folder, validation):
    """The rows to fit on, to choose the out-of-scope threshold on, and to score."""
    train = read(folder / "train.csv")
    if (folder / "valid.csv").exists():
        valid = read(folder / "valid.csv")
    elif validation:
        train, valid = [row for index, row in enumerate(train) if index % 5], train[::5]
    else:
        valid = []
    return train, valid, valid if validation else read(folder / "test.csv")


def rulebound():
    from rulebound.authoring.training.weighing import fit_weights
    from rulebound.knowledge.routing.router import Router, RoutingSettings
    from rulebound.knowledge.text.features import Analyser
    from rulebound.knowledge.text.language import default_language

    def fit(rows):
        analyser = Analyser({}, default_language(1))
        weights = fit_weights(rows, analyser, fitted_from={})
        router = Router(
            list(weights.intents), {}, weights, analyser, default_language(1).record("routing", RoutingSettings)
        )
        rankings = lambda texts: (router.rank(analyser.analyse(text), {}) for text in texts)  # noqa: E731
        return lambda texts: [(ranking.intent, ranking.confidence) for ranking in rankings(texts)]

    return fit


def svm_pipeline():
    """The peer, unfitted."""
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.pipeline import make_pipeline, make_union
    from sklearn.svm import LinearSVC

    words = TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True)
    characters = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True)
    return make_pipeline(make_union(words, characters), LinearSVC(random_state=0))


def svm():
    model = svm_pipeline()

    def fit(rows):
        model.fit(*zip(*rows, strict=True))
        real = model.classes_ != "oos"

        def predict(texts):
            scores = model.decision_function(texts)[:, real]
            return list(zip(model.classes_[real][scores.argmax(axis=1)], scores.max(axis=1), strict=True))

        return predict

    return fit


def outcomes(predict, rows):
    """For each row: whether the best real intent is right, its confidence, and whether the row is out of scope."""
    intents, confidences = zip(*predict([text for text, _ in rows]), strict=True)
    labels = np.array([intent for _, intent in rows])
    return np.array(intents) == labels, np.array(confidences), labels == "oos"


def best_threshold(right, confidence, outside):
    """The one that gets most rows right, where declining is right for a row that is out of scope."""
    return max(np.unique(confidence), key=lambda least: np.where(confidence >= least, right, outside).sum())


def measure(method, folder, validation):
    train, valid, test = splits(folder, validation)
    fit = method()
    wall, processor = time.perf_counter(), time.process_time()
    predict = fit(train)
    wall, processor = time.perf_counter() - wall, time.process_time() - processor
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    right, confidence, outside = outcomes(predict, test)
    gated = ["-", "-"]
    if outside.any():
        answered = confidence >= best_threshold(*outcomes(predict, valid))
        gated = [f"{(right & answered)[~outside].mean():.2%}", f"{(~answered)[outside].mean():.1%}"]
    return [f"{right[~outside].mean():.2%}", *gated, f"{wall:.1f} s", f"{processor:.1f} s", f"{peak:.0f} MB"]


def show(*cells):
    print("".join(f"{cell:<14}" for cell in cells).rstrip(), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--validation", action="store_true", help="score on validation data, not on the test splits")
    arguments = parser.parse_args()
    folders = [arguments.data / name for name in ("clinc150", "banking77")]
    if missing := [str(folder) for folder in folders if not (folder / "train.csv").exists()]:
        parser.error(f"there is no train.csv in {' or '.join(missing)}")
    show("data", "method", "accuracy", "at threshold", "oos recall", "fit", "fit (CPU)", "peak memory")
    for folder in folders:
        for method in (rulebound, svm):
            with ProcessPoolExecutor(1, get_context("spawn")) as pool:
                show(folder.name, method.__name__, *pool.submit(measure, method, folder, arguments.validation).result())


if __name__ == "__main__":
    main()
