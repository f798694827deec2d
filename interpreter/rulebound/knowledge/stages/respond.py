"""`respond` under the knowledge contract: words the outcome with the pack's messages."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from rulebound.core.engine.run import Inner, Run
from rulebound.core.expressions import EvaluationError
from rulebound.core.pack.model import Pack, Stage, Step
from rulebound.core.pack.pipeline import Basics, PipelineReader, ReadStage
from rulebound.core.pack.reader import Place
from rulebound.knowledge.model import Fact, Knowledge, knowledge_of
from rulebound.knowledge.pack.checks import FACT_MESSAGE, NOT_QUEUED, OPTION_MESSAGE, check_wording
from rulebound.knowledge.values import Routing, reading_of, routing_of


@dataclass(frozen=True, kw_only=True)
class Reply(Stage):
    def prepare(self, pack: Pack) -> dict[str, Step]:
        return {self.id: partial(_respond, knowledge_of(pack))}


def _respond(knowledge: Knowledge, run: Run) -> None:
    if not run.outcome:
        raise EvaluationError("no table has decided")
    run.response = _reply(knowledge, run, run.outcome["message"])


def reply_if_not_queued(run: Run) -> dict[str, Any] | None:
    """The answer of a finished run whose handoff reached no one. None if its row has no words for that."""
    message = run.outcome.get(NOT_QUEUED)
    if message is None:
        return None
    return _reply(knowledge_of(run.pack), run, message)


def _reply(knowledge: Knowledge, run: Run, message: str) -> dict[str, Any]:
    outcome = run.outcome
    routing = routing_of(run)
    facts: Sequence[Fact] = ()
    if outcome["decision"] == "answer" or outcome.get("cite"):
        facts = reading_of(run).facts
    options = []
    if outcome["decision"] == "clarify" and routing:
        options = _options(knowledge, routing, outcome["options"])
    names = {
        "topic": _topic(knowledge, routing),
        "facts": "\n".join(_fact_line(knowledge, run, number, fact) for number, fact in enumerate(facts, 1)),
        "options": "\n".join(_option_line(run, number, option) for number, option in enumerate(options, 1)),
    }
    return {
        "text": Inner(run, names).message(message).strip(),
        "citations": [{"fact": fact.id, "source": fact.source, "volatile": fact.volatile} for fact in facts],
        "options": options,
    }


def _topic(knowledge: Knowledge, routing: Routing | None) -> dict[str, str]:
    if routing is None or routing.topic is None:
        return {"label": "", "caveat": ""}
    intent = knowledge.intents[routing.topic]
    return {"label": intent.label, "caveat": intent.caveat}


def _options(knowledge: Knowledge, routing: Routing, count: int) -> list[dict[str, Any]]:
    """The best intents that have some evidence for them."""
    intents = [knowledge.intents[entry["intent"]] for entry in routing.ranking.ranked[:count] if entry["score"] > 0]
    return [{"intent": intent.id, "label": intent.label, "query": intent.query, "fact": None} for intent in intents]


def _fact_line(knowledge: Knowledge, run: Run, number: int, fact: Fact) -> str:
    source = knowledge.graph.sources[fact.source]
    value: dict[str, Any] = {"number": number, "text": fact.text, "note": fact.note, "volatile": fact.volatile}
    value["source"] = {"title": source.title, "url": source.url, "official": source.official}
    return Inner(run, {FACT_MESSAGE: value}).message(FACT_MESSAGE)


def _option_line(run: Run, number: int, option: dict[str, str]) -> str:
    return Inner(run, {OPTION_MESSAGE: {"number": number, "label": option["label"]}}).message(OPTION_MESSAGE)


def read(pipeline: PipelineReader, entry: Place, basics: Basics) -> ReadStage:
    check_wording(entry, pipeline.names)
    return ReadStage(Reply(**basics))
