"""Which parts of a knowledge result are its decision, which its grounds, and which only wording."""

from collections.abc import Mapping
from typing import Any

from rulebound.core.pack.model import Summary

_DECISION = ("decision", "blocked", "feedback", "needsHuman")


def summarise(run: Mapping[str, Any]) -> Summary:
    control, answer = run["control"], run["answer"]
    intent = run["classification"]["intent"]
    choice = {}
    if control["decision"] == "answer":
        choice["intent"] = intent
    options = "\n".join(map(option_in_words, answer["options"]))
    return Summary(
        decision={name: control[name] for name in _DECISION},
        wording={"text": answer["text"], "options": options},
        choice=choice,
        grounds={
            "reason": control["reason"],
            "intent": intent,
            "facts": [citation["fact"] for citation in answer["citations"]],
            "sources": [source["url"] or source["id"] for source in run["retrieval"]["sources"]],
        },
        aspects={
            "decision": {"reason": control["reason"]},
            "intent": {"intent": intent, "offers": [_offered(option) for option in answer["options"]]},
            "sources": _evidence(run),
            "source details": _evidence_in_detail(run),
            "memory": {"memory": run["memory"], "warnings": control["warnings"]},
            "checks": {"expandedQuery": run["classification"]["expandedQuery"]},
            "rest": _without_scores(run),
        },
    )


def option_in_words(option: Mapping[str, Any]) -> str:
    """Its label, and what it sends where that differs."""
    return ": ".join(dict.fromkeys((option["label"], option["query"])))


def _offered(option: Mapping[str, Any]) -> str:
    if option.get("fact") is None:
        return str(option["intent"])
    return f"{option['intent']} ({option['fact']})"


def _evidence(run: Mapping[str, Any]) -> dict[str, Any]:
    facts = []
    for citation in run["answer"]["citations"]:
        note = ""
        if citation["volatile"]:
            note = " (changeable)"
        facts.append(citation["fact"] + note)
    return {"facts": facts, "sources": [source["id"] for source in run["retrieval"]["sources"]]}


def _evidence_in_detail(run: Mapping[str, Any]) -> dict[str, Any]:
    return {
        "source": {source["id"]: source for source in run["retrieval"]["sources"]},
        "source of": {citation["fact"]: citation["source"] for citation in run["answer"]["citations"]},
        "path": [f"{step['from']} -{step['relation']}-> {step['to']}" for step in run["retrieval"]["graphPath"]],
    }


def _without_scores(run: Mapping[str, Any]) -> dict[str, Any]:
    scores = ("confidence", "margin", "ranked")
    classification = {name: value for name, value in run["classification"].items() if name not in scores}
    return {**run, "classification": classification, "bertEvaluation": None}
