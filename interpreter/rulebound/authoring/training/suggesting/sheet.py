"""Suggestions as the sheet that `add` takes."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from rulebound.authoring.training.suggesting.suggestions import Group
from rulebound.core.pack.model import Pack
from rulebound.files.tables import write_table
from rulebound.knowledge.model import knowledge_of
from rulebound.phrases import shortened


def proposal(pack: Pack, group: Group) -> str:
    knowledge = knowledge_of(pack)
    if not group.intent:
        return "nothing answers this: write an entry"
    name = knowledge.intents[group.intent].label
    if group.fact:
        fact = knowledge.graph.nodes[group.fact]
        name = fact.question or fact.text
    return f"add these as examples of “{shortened(name, 80)}”"


def write_sheet(path: Path, pack: Pack, groups: Sequence[Group]) -> None:
    """A row for each distinct question. It has a `facts` column only where a fact is proposed."""
    header = ["text", "intent", "reason", "group", "count"]
    if any(group.fact for group in groups):
        header.append("facts")
    write_table(path, header, (row[: len(header)] for row in _rows(pack, groups)))


def _rows(pack: Pack, groups: Sequence[Group]) -> Iterator[list[str | int]]:
    for number, group in enumerate(groups, 1):
        advice = proposal(pack, group)
        for member in group.members:
            reason = f"{advice} (likeness {member.match.likeness:.2f})"
            if not group.intent:
                reason = f"{advice} (nearest is {member.match.intent}, likeness {member.match.likeness:.2f})"
            yield [member.question.text, group.intent, reason, number, member.question.count, group.fact]
