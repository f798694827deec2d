"""How much one added example changes: `python -m tests.benchmarks.refit`."""

from dataclasses import replace

from rulebound.acceptance.suites.testing import run_suite
from rulebound.authoring.training.fitting import refit
from rulebound.core.engine.loop import Engine
from rulebound.knowledge.model import knowledge_of, with_knowledge
from rulebound.releases.opening import locate
from tests.benchmarks.routing import read
from tests.packs import REPOSITORY


def one_more_example():
    located = locate("wechat-pay")
    pack, suite = refit(located.load()), located.suite()
    rows = [row for row in read(REPOSITORY / "evaluation/wechat-pay/questions.csv") if row[1] != "oos"]
    before = _runs(pack, rows)
    for text, intent in rows[::20]:
        intents = dict(knowledge_of(pack).intents)
        intents[intent] = replace(intents[intent], examples=(*intents[intent].examples, text))
        grown = refit(with_knowledge(pack, intents=intents))
        was, now = (knowledge_of(each).weights.entries() for each in (pack, grown))
        lines = len(was.items() ^ now.items()) / pack.files["weights.lock"].count("\n")
        results = sum(old != new for old, new in zip(before, _runs(grown, rows), strict=True)) / len(rows)
        snapshots = len(run_suite(grown, suite).changes) / len(suite.cases)
        print(f"one more of {intent}: {lines:.2%} of the lock, {snapshots:.0%} of snapshots, {results:.0%} of results")


def _runs(pack, rows):
    engine = Engine(pack)
    return [engine.execute({"query": text}).result["run"] for text, _ in rows]


if __name__ == "__main__":
    one_more_example()
