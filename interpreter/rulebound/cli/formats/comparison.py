"""A comparison for people: in a terminal, as Markdown for a pull request, and as a page."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from rulebound.phrases import counted, one_line
from rulebound.releases.diff.comparison import ORIGINS, Cause, Comparison, Example, Flips
from rulebound.releases.diff.replaying import Origin
from rulebound.releases.diff.rule_changes import RuleChange
from rulebound.reports.pages import render

Named = tuple[str, str]
"""The two packs as the user named them."""

_NOUNS = {"cases": "golden case", "examples": "example", "boundaries": "boundary input", "inputs": "input"}
_DETAILS = "Same decision, but another reason, fact, tool or wording"
_UNREADABLE = "Not replayed, since neither pack accepts them"
_NO_CAUSE = "changes too many to tell apart; compare a smaller step"
_ONE_SIDE = {"new": "a new pack, so no earlier decision changes", "old": "the pack is removed, and decides no more"}
_MOST_GROUPS = 15
_MOST_SAMPLES = 2
# GitHub refuses a comment above 65,536 characters.
_MARKDOWN_SECTION = 18_000


def as_text(comparison: Comparison, named: Named, *, with_version_advice: bool = True) -> str:
    lines = [f"{_title(comparison)}   ({named[0]} → {named[1]})", "", f"Rules: {_rules_headline(comparison)}"]
    for change in comparison.changes:
        lines += [f"  {change}   [{change.place}]", *(f"      {detail}" for detail in change.details)]
    lines += ["", f"Decisions: {_headline(comparison)}"]
    for transition, counts in comparison.transitions.items():
        lines.append(f"  {_transition(*transition)}: {counts.total():,}{_split(counts, comparison)}")
    for group in comparison.flips[:_MOST_GROUPS]:
        lines += ["", f"{_transition(group.old, group.new)}: {group.count:,}, first differing at stage `{group.stage}`"]
        lines += [f"  {'and' if index else 'because of'} {cause}" for index, cause in enumerate(group.causes)]
        if not group.causes:
            lines += [f"  because of {_NO_CAUSE}"]
        lines += _terminal_samples(group.examples, group.count)
    hidden = comparison.flips[_MOST_GROUPS:]
    if hidden:
        lines += ["", f"{_hidden(hidden)}: see --html or --json."]
    for heading, tally in ((_DETAILS, comparison.details), (_UNREADABLE, comparison.unreadable)):
        if tally.count:
            lines += ["", f"{heading}: {tally.count:,}", *_terminal_samples(tally.examples, tally.count)]
    closing = [*_closing(comparison, with_version_advice), *(f"Note: {note}" for note in comparison.notes)]
    return "\n".join([*lines, "", *closing] if closing else lines)


def as_markdown(comparison: Comparison, named: Named) -> str:
    """Whatever a user wrote is inside a code span, where it cannot be markup, a link or a mention."""
    lines = [f"## {_code(_title(comparison))}: {_headline(comparison)}", "", f"{_code(named[0])} → {_code(named[1])}"]
    if comparison.flips:
        lines += ["", "| Old | New | Count |", "|---|---|--:|"]
        for pair, counts in comparison.transitions.items():
            old, new = (_code(label).replace("|", "\\|") for label in pair)
            lines.append(f"| {old} | {new} | {counts.total():,} |")
    lines += ["", f"### Rules: {_rules_headline(comparison)}", ""]
    lines += _within_limit([_markdown_change(change) for change in comparison.changes], "rule changes")
    if comparison.flips:
        lines += ["", "### Why", *_within_limit([_markdown_group(group) for group in comparison.flips], "groups")]
    for heading, tally in ((_DETAILS, comparison.details), (_UNREADABLE, comparison.unreadable)):
        if tally.count:
            lines += ["", f"### {heading}: {tally.count:,}", "", *_markdown_samples(tally.examples, tally.count)]
    for line in _closing(comparison):
        lines += ["", line]
    for note in comparison.notes:
        lines += ["", f"Note: {_code(note)}"]
    return "\n".join(lines)


def as_html(comparison: Comparison, named: Named) -> str:
    return render(
        Path(__file__).parent / "templates",
        "diff.html",
        title=_title(comparison),
        headline=_headline(comparison),
        comparison=comparison,
        named=named,
        numbers={change.key: number for number, change in enumerate(comparison.changes, 1)},
        blamed=comparison.blamed,
        origins={origin: _NOUNS[origin] for origin in ORIGINS if comparison.replayed[origin]},
        tallies={_DETAILS: comparison.details, _UNREADABLE: comparison.unreadable},
        version_advice=_version_advice(comparison),
        transition=_transition,
        no_cause=_NO_CAUSE,
    )


def _title(comparison: Comparison) -> str:
    old, new = comparison.old, comparison.new
    if comparison.only:
        return f"{new.name} {new.version}"
    return f"{old.name} {old.version} → {'' if old.name == new.name else new.name + ' '}{new.version}"


def _by_origin(counts: Counter[Origin]) -> str:
    return ", ".join(counted(counts[origin], _NOUNS[origin]) for origin in ORIGINS if counts[origin])


def _split(counts: Counter[Origin], comparison: Comparison) -> str:
    if len(+comparison.replayed) > 1:
        return f" ({_by_origin(counts)})"
    return ""


def _rules_headline(comparison: Comparison) -> str:
    if comparison.changes:
        return counted(len(comparison.changes), "change")
    return "no change"


def _headline(comparison: Comparison) -> str:
    if comparison.only:
        return _ONE_SIDE[comparison.only]
    if not comparison.total:
        return "nothing was replayed; add --inputs FILE or --examples"
    if comparison.changed:
        changed = f"{comparison.changed:,}"
    else:
        changed = "none"
    accepted = comparison.total - comparison.unreadable.count
    return f"{changed} of {accepted:,} changed ({_by_origin(comparison.replayed)} replayed)"


def _transition(old: str, new: str) -> str:
    if old != new:
        return f"{old} → {new}"
    return f"{old} → a different {new}"


def _hidden(groups: tuple[Flips, ...]) -> str:
    return f"{counted(sum(group.count for group in groups), 'more change')} in {counted(len(groups), 'smaller group')}"


def _version_advice(comparison: Comparison) -> str:
    if comparison.breaking:
        return f"This needs a major version: {'; '.join(comparison.breaking)}."
    if not comparison.changed:
        return ""
    return "This needs at least a minor version, since decisions change."


def _closing(comparison: Comparison, with_version_advice: bool = True) -> Iterator[str]:
    if comparison.numbers:
        yield f"Only scores moved in {counted(comparison.numbers, 'more result')}."
    advice = _version_advice(comparison)
    if advice and with_version_advice:
        yield advice


def _terminal_samples(examples: list[Example], count: int) -> Iterator[str]:
    shown = _samples(examples)
    for example in shown:
        yield f"    {example.label}: {example.text}".removesuffix(": ")
        yield from (f"        {line}" for line in (*example.evidence, *example.lines))
    if count > len(shown):
        yield f"    and {count - len(shown):,} more"


def _samples(examples: list[Example]) -> list[Example]:
    """Golden cases come first in a replay, and must not crowd out real inputs."""
    cases = [example for example in examples if example.origin == "cases"]
    others = [example for example in examples if example.origin != "cases"]
    others.sort(key=lambda example: example.origin != "inputs")
    return cases[:_MOST_SAMPLES] + others[:_MOST_SAMPLES]


def _code(text: str) -> str:
    text = one_line(text)
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    if len(fence) > 1:
        return f"{fence} {text} {fence}"
    return f"`{text}`"


def _markdown_rule(change: RuleChange) -> str:
    return f"{change.kind} {_code(change.id)} {_code(change.summary)}"


def _markdown_change(change: RuleChange) -> list[str]:
    return [f"- {_markdown_rule(change)} in {_code(change.place)}", *(f"  - {_code(line)}" for line in change.details)]


def _markdown_cause(cause: Cause) -> str:
    if not cause.through:
        return _markdown_rule(cause.change)
    return f"the weights, refitted after {'; '.join(map(_markdown_rule, cause.through))}"


def _markdown_group(group: Flips) -> list[str]:
    heading = f"**{_code(_transition(group.old, group.new))}: {group.count:,}**"
    causes = " and ".join(map(_markdown_cause, group.causes)) or _NO_CAUSE
    why = f"{heading}, because of {causes}. First differs at stage {_code(group.stage)}."
    return ["", why, "", *_markdown_samples(group.examples, group.count)]


def _markdown_samples(examples: list[Example], count: int) -> Iterator[str]:
    shown = _samples(examples)
    for example in shown:
        yield f"- {_code(example.label)}" + (f" {_code(example.text)}" if example.text else "")
        yield from (f"  - {_code(line)}" for line in (*example.evidence, *example.lines))
    if count > len(shown):
        yield f"- and {count - len(shown):,} more"


def _within_limit(blocks: list[list[str]], noun: str) -> Iterator[str]:
    left = _MARKDOWN_SECTION
    for index, block in enumerate(blocks):
        left -= sum(map(len, block))
        if left < 0:
            yield from ("", f"{len(blocks) - index:,} more {noun} are left out here: see `--html` or `--json`.")
            return
        yield from block
