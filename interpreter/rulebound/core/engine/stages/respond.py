"""`respond`: words the outcome with the pack's messages, or fills in the pack's own result."""

from collections.abc import Callable
from typing import Any

from rulebound.core.engine.run import Inner, Run, Step
from rulebound.core.engine.values import plain
from rulebound.core.expressions import EvaluationError
from rulebound.core.expressions.limits import Allowance
from rulebound.core.pack.model import Node, Pack, Respond, RespondWith
from rulebound.knowledge.pack.pipeline import FACT_MESSAGE, OPTION_MESSAGE


def prepare_fields(stage: RespondWith, pack: Pack) -> dict[str, Step]:
    def respond(run: Run) -> None:
        run.response = {name: plain(value.evaluate(run)) for name, value in stage.fields.items()}

    return {stage.id: respond}


def prepare(stage: Respond, pack: Pack) -> dict[str, Step]:
    fact_line = _worded_once() if _names_read(pack, FACT_MESSAGE) <= {FACT_MESSAGE} else _fact_line

    def respond(run: Run) -> None:
        found, outcome = run.findings, run.outcome
        if not outcome:
            raise EvaluationError("no table has decided")
        facts = found.facts if outcome["decision"] == "answer" or outcome.get("cite") else []
        options = _options(run, outcome["options"]) if outcome["decision"] == "clarify" else []
        topic = pack.intents[found.topic] if found.topic is not None else None
        names = {
            "topic": {"label": topic.label if topic else "", "caveat": topic.caveat if topic else ""},
            "facts": "\n".join([fact_line(run, number, node) for number, node in enumerate(facts, 1)]),
            "options": "\n".join([_option_line(run, number, option) for number, option in enumerate(options, 1)]),
        }
        run.response = {
            "text": Inner(run, names).message(outcome["message"]).strip(),
            "citations": [{"fact": node.id, "source": node.source, "volatile": node.volatile} for node in facts],
            "options": options,
        }

    return {stage.id: respond}


def _options(run: Run, count: int) -> list[dict[str, str]]:
    """The best intents that have some evidence for them."""
    ranked = run.findings.routed[2].ranked[:count] if run.findings.routed else ()
    intents = [run.pack.intents[entry["intent"]] for entry in ranked if entry["score"] > 0]
    return [{"intent": intent.id, "label": intent.label, "query": intent.query} for intent in intents]


def _names_read(pack: Pack, message: str) -> set[str]:
    """The root names that a message may read, with those of the messages that it includes."""
    reached = [message]
    for id in reached:
        reached += pack.messages[id].messages.difference(reached)
    return {name for id in reached for name in pack.messages[id].names}


def _worded_once() -> Callable[[Run, int, Node], str]:
    """For a pack whose fact lines read nothing but their fact, and so are the same in every run."""
    lines: dict[tuple[int, str], str] = {}

    def fact_line(run: Run, number: int, node: Node) -> str:
        if (number, node.id) not in lines:
            # No run pays for it, or the steps left to a run would depend on the runs before it.
            with Allowance():
                lines[number, node.id] = _fact_line(run, number, node)
        return lines[number, node.id]

    return fact_line


def _fact_line(run: Run, number: int, node: Node) -> str:
    source = run.pack.graph.sources[node.source]
    fact: dict[str, Any] = {"number": number, "text": node.text, "note": node.note, "volatile": node.volatile}
    fact["source"] = {"title": source.title, "url": source.url, "official": source.official}
    return Inner(run, {FACT_MESSAGE: fact}).message(FACT_MESSAGE)


def _option_line(run: Run, number: int, option: dict[str, str]) -> str:
    return Inner(run, {OPTION_MESSAGE: {"number": number, "label": option["label"]}}).message(OPTION_MESSAGE)
