"""What a fit costs an owner: the memory for a large FAQ, and how much one added example changes.

    python -m tests.benchmarks.refit

Needs the `teach` extra, for its list of English words. Unix only.
"""

import csv
import random
import resource
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import wordfreq

from rulebound.authoring.training.fitting import refit
from rulebound.core.engine.loop import Engine
from rulebound.knowledge.model import knowledge_of, with_knowledge
from rulebound.releases.opening import locate
from tests.benchmarks.routing import read
from tests.packs import REPOSITORY

ENTRIES = 2000


def large_faq(scratch):
    """Questions of 10 words and answers of 120, drawn as often as English uses them."""
    words = wordfreq.top_n_list("en", 30_000)
    frequencies = list(map(wordfreq.get_frequency_dict("en").get, words))
    drawn = random.Random(0).choices(words, frequencies, k=ENTRIES * 130)
    with (scratch / "faq.csv").open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["question", "answer"])
        for at in range(0, len(drawn), 130):
            rows.writerow([" ".join(drawn[at : at + 10]) + "?", " ".join(drawn[at + 10 : at + 130])])
    start = time.perf_counter()
    command = [sys.executable, "-m", "rulebound", "init", scratch / "large", "--from", scratch / "faq.csv"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    size = (scratch / "large/weights.lock").stat().st_size / 1e6
    print(f"init of {ENTRIES:,} entries: {time.perf_counter() - start:.0f} s, {peak:.0f} MB, a lock of {size:.1f} MB")


def one_more_example():
    pack = refit(locate("wechat-pay").load())
    rows = [row for row in read(REPOSITORY / "evaluation/wechat-pay/questions.csv") if row[1] != "oos"]
    before = _runs(pack, rows)
    for text, intent in rows[::20]:
        intents = dict(knowledge_of(pack).intents)
        intents[intent] = replace(intents[intent], examples=(*intents[intent].examples, text))
        grown = refit(with_knowledge(pack, intents=intents))
        was, now = (knowledge_of(each).weights.entries() for each in (pack, grown))
        lines = len(was.items() ^ now.items()) / pack.files["weights.lock"].count("\n")
        results = sum(old != new for old, new in zip(before, _runs(grown, rows), strict=True)) / len(rows)
        print(f"one more example of {intent}: {lines:.2%} of the lock's lines in the diff, {results:.0%} of results")


def _runs(pack, rows):
    engine = Engine(pack)
    return [engine.execute({"query": text}).result["run"] for text, _ in rows]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        large_faq(Path(folder))
    one_more_example()
