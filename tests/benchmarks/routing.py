"""Routing accuracy and the cost of a fit, beside TF-IDF (words and characters) + linear SVM, and MiniLM.

    python -m tests.benchmarks.routing DATA [--validation] [--each 5] [--methods rulebound taught svm minilm]

DATA holds clinc150/{train,valid,test}.csv and banking77/{train,test}.csv, with the columns `text` and `intent`.
Choose settings with --validation, which reads no test split: it scores on CLINC150's validation split, and on every
fifth row of BANKING77's training split. Each fit has a process of its own, so that peak memory is its own (Unix only).
`taught` and `minilm` need the `teach` extra.

CLINC150: Larson et al., 2019, CC BY 3.0. BANKING77: Casanueva et al., 2020, CC BY 4.0.
"""

import argparse
import csv
import random
import resource
import sys
import time
from collections import defaultdict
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


def few(rows, each):
    """The same random sample of each intent's rows, every time."""
    texts = defaultdict(list)
    for text, intent in rows:
        texts[intent].append(text)
    return [(text, intent) for intent, own in texts.items() for text in random.Random(0).sample(own, each)]


def rulebound(teach=None):
    from rulebound.authoring.training.weighing import fit_weights, with_related
    from rulebound.knowledge.routing.router import Router, RoutingSettings
    from rulebound.knowledge.text.features import Analyser
    from rulebound.knowledge.text.language import default_language

    language = default_language(2)

    def fit(rows):
        analyser = Analyser({}, language, [text for text, _ in rows])
        weights = fit_weights(rows, analyser, fitted_from={})
        if teach:
            weights = with_related(weights, teach([row for row in rows if row[1] != "oos"], analyser), "MiniLM")
        router = Router(list(weights.intents), {}, weights, analyser, language.record("routing", RoutingSettings))

        def predict(texts):
            rankings = (router.rank(analyser.analyse(text), {}) for text in texts)
            return [(ranking.intent, ranking.confidence) for ranking in rankings]

        return predict

    return fit


def taught():
    from rulebound.authoring.training.embedding import ENGLISH_MODEL, Embedder
    from rulebound.authoring.training.teaching import common_words, related_words

    embedder = Embedder(ENGLISH_MODEL)
    return rulebound(
        lambda rows, analyser: related_words(rows, [], common_words(["en"], analyser.language), analyser, embedder)
    )


def svm_pipeline():
    """The peer, unfitted."""
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.pipeline import make_pipeline, make_union
    from sklearn.svm import LinearSVC

    words = TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True)
    characters = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True)
    return make_pipeline(make_union(words, characters), LinearSVC(random_state=0))


def svm():
    return _linear(svm_pipeline())


def minilm():
    """The model runs on every question, under a linear head."""
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import FunctionTransformer
    from sklearn.svm import LinearSVC

    from rulebound.authoring.training.embedding import ENGLISH_MODEL, Embedder

    return _linear(make_pipeline(FunctionTransformer(Embedder(ENGLISH_MODEL).embed), LinearSVC(random_state=0)))


def _linear(model):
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


def measure(method, folder, validation, each):
    train, valid, test = splits(folder, validation)
    if each:
        train = few(train, each)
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
    parser.add_argument("--each", type=int, metavar="N", help="fit on only N examples of each intent")
    methods = {method.__name__: method for method in (rulebound, taught, svm, minilm)}
    parser.add_argument("--methods", nargs="+", choices=methods, default=list(methods))
    arguments = parser.parse_args()
    folders = [arguments.data / name for name in ("clinc150", "banking77")]
    if missing := [str(folder) for folder in folders if not (folder / "train.csv").exists()]:
        parser.error(f"there is no train.csv in {' or '.join(missing)}")
    show("data", "method", "accuracy", "at threshold", "oos recall", "fit", "fit (CPU)", "peak memory")
    for folder in folders:
        for name in arguments.methods:
            with ProcessPoolExecutor(1, get_context("spawn")) as pool:
                figures = pool.submit(measure, methods[name], folder, arguments.validation, arguments.each)
                show(folder.name, name, *figures.result())


if __name__ == "__main__":
    main()
