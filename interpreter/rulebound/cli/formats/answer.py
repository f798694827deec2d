"""A knowledge result, laid out for a person."""

import json
from collections.abc import Iterator
from typing import Any

from rulebound.core.pack.model import Pack
from rulebound.knowledge.summary import option_in_words

_HEADINGS = {"answer": "Answer", "clarify": "Clarifying question", "handoff": "Handoff to a person"}


def explain(result: dict[str, Any], pack: Pack) -> str:
    run = result["run"]
    sections = {
        _HEADINGS[run["control"]["decision"]]: run["answer"]["text"].splitlines(),
        "Ask next": [option_in_words(option) for option in run["answer"]["options"]],
        "Sources": list(_sources(run)),
        "Why": [*_intents(run), *_facts(run), *_gate(result, pack)],
    }
    return "\n\n".join(
        "\n".join([heading, *(f"  {line}" for line in lines)]) for heading, lines in sections.items() if lines
    )


def _sources(run: dict[str, Any]) -> Iterator[str]:
    cited = {citation["source"] for citation in run["answer"]["citations"]}
    for source in run["retrieval"]["sources"]:
        if source["id"] in cited:
            yield f"{source['title']} ({'official' if source['official'] else 'unofficial'})"
            if source["url"]:
                yield f"  {source['url']}"


def _intents(run: dict[str, Any]) -> Iterator[str]:
    for rank, entry in enumerate(run["classification"]["ranked"][:3]):
        if rank == 0 or entry["probability"] >= 0.01:
            yield _line("Intent" if rank == 0 else "or", f"{entry['intent']}, probability {entry['probability']:.3f}")
            parts = [f"{item['token']} {item['weight']:+.2f} ({item['origin']})" for item in entry["evidence"]]
            if parts:
                yield _line("", ", ".join(parts))


def _facts(run: dict[str, Any]) -> Iterator[str]:
    if run["answer"]["citations"]:
        for index, step in enumerate(run["retrieval"]["graphPath"]):
            yield _line("" if index else "Path", f"{step['from']} -{step['relation']}-> {step['to']}")


def _gate(result: dict[str, Any], pack: Pack) -> Iterator[str]:
    gate = result["gate"]
    if gate["error"]:
        yield _line("Error", f"the rule `{gate['error']['rule']}` failed: {gate['error']['message']}")
        return
    descriptions = {row.id: row.description for table in pack.tables for row in table.rows}
    yield _line("Gate", f"row `{gate['rule']}`. {descriptions.get(gate['rule'], '')}".strip())
    column = max(len(check["rule"]) for check in gate["checks"])
    for check in gate["checks"]:
        values = ", ".join(f"{path} {json.dumps(value, ensure_ascii=False)}" for path, value in check["values"].items())
        yield _line("", f"{'yes' if check['matched'] else 'no ':3} {check['rule']:{column}}  {values}".rstrip())


def _line(label: str, text: str) -> str:
    return f"{label:8}{text}"
