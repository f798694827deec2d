"""A plain FAQ on its first day: imported, fitted, and asked through its default gate. Beside TF-IDF and MiniLM.

    python -m tests.benchmarks.faq DATA [--rows validation|test|all] [--only NAME]

DATA holds stackfaq/ and covid-faq/, each with faq.csv and questions.csv; for Chinese, give `evaluation --only shop-zh`.
Every other question, from the first, is a
validation row: settings were chosen on those alone. Needs the `benchmark` and `teach` extras.

Shares are of the answerable questions, and precision counts an answer to an `oos` row as wrong. The peers have no
default threshold, so each gets the one that answers most at 85% precision, in hindsight, and offers its best three.

StackFAQ: Karan and Šnajder, 2018, CC BY-SA. The COVID FAQ: deepset and its contributors, Apache 2.0.
"""

import argparse
import csv
import tempfile
from pathlib import Path

import numpy as np

import rulebound
from rulebound.authoring.importing.creating import create_pack
from rulebound.authoring.training.embedding import Embedder, languages_of, model_for
from rulebound.authoring.training.fitting import fit_folder
from rulebound.authoring.training.teaching import teach_pack
from rulebound.host.packs import read_folder
from rulebound.knowledge.text.language import default_language
from tests.benchmarks.routing import read, show
from tests.benchmarks.timing import race

ROWS = {"validation": slice(0, None, 2), "test": slice(1, None, 2), "all": slice(None)}


def ask(agent, questions):
    """For each question: whether the best intent is right, it is answered, and the right one is offered."""
    outcomes = []
    for text, intent in questions:
        result = agent.run({"query": text}).run
        offered = any(option.intent == intent for option in result.answer.options)
        outcomes.append((result.classification.intent == intent, result.control.decision == "answer", offered))
    return np.array(outcomes).T


def ask_peer(similarities, intents, questions):
    ranked = np.array(intents)[np.argsort(-similarities, axis=1)[:, :3]]
    hits = ranked == np.array([intent for _, intent in questions])[:, None]
    second, best = np.sort(similarities, axis=1)[:, -2:].T
    confidence = best + (best - second)
    precise = [least for least in confidence if hits[confidence >= least, 0].mean() >= 0.85]
    return hits[:, 0], confidence >= min(precise, default=np.inf), hits.any(axis=1)


def tf_idf(entries, questions):
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.pipeline import make_union

    letters = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True)
    vectoriser = make_union(TfidfVectorizer(sublinear_tf=True), letters)
    known = vectoriser.fit_transform([text for text, _ in entries])
    return (vectoriser.transform([text for text, _ in questions]) @ known.T).toarray()


def minilm(entries, questions):
    embedder = Embedder(model_for(languages_of([text for text, _ in entries], default_language(2))))
    return embedder.embed([text for text, _ in questions]) @ embedder.embed([text for text, _ in entries]).T


def report(data, method, questions, right, answered, offered):
    answerable = np.array([intent != "oos" for _, intent in questions])
    shares = [right, right & answered, np.where(answered, right, offered)]
    precision = (right & answered).sum() / max(answered.sum(), 1)
    show(data, method, *(f"{share[answerable].mean():.1%}" for share in shares), f"{precision:.1%}")


def measure(data, rows, scratch):
    entries = read(data / "faq.csv")
    questions = read(data / "questions.csv")[rows]
    folder = scratch / data.name
    create_pack(folder, data / "faq.csv")
    plain = rulebound.load(folder)
    report(data.name, "rulebound", questions, *ask(plain, questions))
    fit_folder(read_folder(folder), folder, teacher=teach_pack)
    taught = rulebound.load(folder)
    report(data.name, "taught", questions, *ask(taught, questions))
    for peer in (tf_idf, minilm):
        outcomes = ask_peer(peer(entries, questions), [intent for _, intent in entries], questions)
        report(data.name, peer.__name__, questions, *outcomes)
    inputs = [{"query": text} for text, _ in questions]
    plain_time, taught_time = race((plain.run, inputs), (taught.run, inputs))
    return f"{data.name}: a run takes {plain_time:.0f} µs, and {taught_time / plain_time:.2f} times that when taught"


def measure_with_traffic(data, scratch):
    """The validation rows become examples, and the test rows are asked."""
    questions = read(data / "questions.csv")
    source = scratch / f"{data.name}.csv"
    source.write_text((data / "faq.csv").read_text("utf-8"), "utf-8")
    with source.open("a", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows((*row, "") for row in questions[ROWS["validation"]])
    folder = scratch / f"{data.name}-grown"
    create_pack(folder, source)
    asked = questions[ROWS["test"]]
    report(data.name, "half added", asked, *ask(rulebound.load(folder), asked))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--rows", choices=ROWS, default="test")
    parser.add_argument("--only", metavar="NAME", help="one folder of DATA")
    arguments = parser.parse_args()
    names = [arguments.only] if arguments.only else ["stackfaq", "covid-faq"]
    show("data", "method", "top-1", "answered", "or offered", "precision")
    speeds = []
    with tempfile.TemporaryDirectory() as scratch:
        for name in names:
            speeds.append(measure(arguments.data / name, ROWS[arguments.rows], Path(scratch)))
            if arguments.rows == "test":
                measure_with_traffic(arguments.data / name, Path(scratch))
    print(*speeds, sep="\n")


if __name__ == "__main__":
    main()
