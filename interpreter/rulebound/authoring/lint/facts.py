"""Intents that nothing leads to or that lead nowhere, facts out of reach, and facts due for review."""

from datetime import date

from rulebound.core.pack.model import Pack
from rulebound.core.pack.reader import Reader
from rulebound.knowledge.facets import FacetFinder, is_ruled_out
from rulebound.knowledge.model import knowledge_of
from rulebound.knowledge.pack.training import training_examples
from rulebound.knowledge.stages.expand import Expand


def check_reach(pack: Pack, reader: Reader, *, stages_are_whole: bool) -> None:
    taught = {intent for _, intent in training_examples(pack)}
    knowledge = knowledge_of(pack)
    intents = [entry for entry in reader.entries("intents", "intents") if entry.get("id") in knowledge.intents]
    for entry in intents:
        intent = knowledge.intents[entry.get("id")]
        if intent.id not in taught and not any(weight > 0 for weight in intent.keywords.values()):
            message = f"the intent `{intent.id}` has no example and no keyword, so no question can reach it"
            entry["id"].error("unreachable_intent", message, "add `examples` or `keywords`")
    bare = [entry["id"] for entry in intents if entry.get("id") not in knowledge.graph.edges]
    if bare and not knowledge.graph.nodes:
        message = "this pack has no facts, so every question that it routes is handed off"
        bare[0].error("no_evidence", message, "add nodes and edges under knowledge/", severity="warning")
        return
    for place in bare:
        if not knowledge.intents[place.value].always_handoff:
            message = f"no fact answers the intent `{place.value}`, so its questions are handed off"
            fix = f"add an edge `from: {place.value}` under knowledge/"
            place.error("no_evidence", message, fix, severity="warning")
    reached = {edge.target for intent in knowledge.intents for edge in knowledge.graph.edges.get(intent, ())}
    if not stages_are_whole or any(isinstance(stage, Expand) and stage.links_tool for stage in pack.stages):
        reached |= {edge.target for node in reached for edge in knowledge.graph.edges.get(node, ())}
    for entry in reader.entries("knowledge", "nodes"):
        if entry.get("id") not in reached:
            message = f"no answer can give the fact `{entry.get('id')}`: it is unreachable"
            fix = "add an edge to it from an intent, or from a node that an intent leads to"
            entry["id"].error("unreachable_node", message, fix, severity="warning")


def check_applicability(pack: Pack, reader: Reader) -> None:
    """A question that is listed under a fact should not rule that fact out."""
    knowledge = knowledge_of(pack)
    finder = FacetFinder(knowledge)
    for entry in reader.entries("knowledge", "nodes"):
        fact = knowledge.graph.nodes.get(entry.get("id"))
        if fact is None or not fact.applies_to:
            continue
        for ask in entry["asks"].items():
            if is_ruled_out(fact, finder.stated_in(knowledge.analyser.analyse(ask.value).main)):
                message = (
                    f"this question states something that `{fact.id}` does not apply to, so it never gets that fact"
                )
                fix = "widen `appliesTo`, correct the facet's terms, or move the question"
                ask.error("ruled_out", message, fix, severity="warning")


def check_review_dates(reader: Reader, today: date) -> None:
    for entry in reader.entries("knowledge", "nodes"):
        with entry.tolerant():
            if entry["reviewBy"] and date.fromisoformat(entry.get("reviewBy")) < today:
                message = (
                    f"the fact `{entry.get('id')}` may have changed: its review was due by {entry.get('reviewBy')}"
                )
                fix = "check it against its source, and set a new `reviewBy`"
                entry["reviewBy"].error("review_due", message, fix, severity="warning")
