"""The scorecard in a terminal: what failed first, and the side-by-side table last, where it stays in view."""

from collections.abc import Iterator
from itertools import islice

from rulebound.acceptance.grading.scorecard import Card, overview, sections, shown, why_stale
from rulebound.cli import output
from rulebound.phrases import counted, shortened, some

_MOST_CASES = 8
_WIDEST_VALUE = 400
_WIDEST_CELL = 30


def as_text(card: Card) -> str:
    suite = card["suite"]
    parts = [
        [f"Suite {suite['name']} {suite['version']} ({output.short_digest(suite['digest'])})"],
        *(list(_details(column)) for column in card["implementations"] if column["status"] != "stale"),
        list(_table(card)),
        _overview(card),
        [_verdict(column, card) for column in card["implementations"]],
        ["A result's fields and its model calls are self-reported.", card["notice"]],
    ]
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def _details(column: Card) -> Iterator[str]:
    name = column["name"]
    yield from (f"{name}: {problem}" for problem in column["problems"][:_MOST_CASES])
    fatal = {write["case"] for write in column["unapprovedWrites"]}
    for label, cases in (("FAIL", column["cases"]), ("SHADOW", (column["shadow"] or {}).get("cases", []))):
        failed = sorted((case for case in cases if not case["passed"]), key=lambda case: case["id"] not in fatal)
        for case in failed[:_MOST_CASES]:
            if case["unstable"]:
                unstable = f"  (unstable: {case['passes']} of {case['runs']} runs passed)"
            else:
                unstable = ""
            yield f"{label} {name}: {case['id']}{unstable}"
            yield from _checks(case)
        rest = [case["id"] for case in failed[_MOST_CASES:]]
        if rest:
            yield f"{label} {name}: also {some(rest, _MOST_CASES)}; --html and --json have them all"


def _checks(case: Card) -> Iterator[str]:
    for check in case["checks"]:
        if not check["passed"]:
            yield f"  {check['name']} ({check['source']})"
            yield f"    expected  {shortened(shown(check['expected']), _WIDEST_VALUE)}"
            yield f"    actual    {shortened(shown(check['actual']), _WIDEST_VALUE)}"


def _short_name(name: str) -> str:
    """The end of a path or a command is what tells it from the others."""
    return shortened(name[::-1], _WIDEST_CELL)[::-1]


def _overview(card: Card) -> list[str]:
    rows = [[_short_name(name), *cells] for name, *cells in overview(card)]
    if len(rows) == 1:
        return []
    return list(output.aligned(rows, indent=0, gap=3))


def _table(card: Card) -> Iterator[str]:
    names = [_short_name(column["name"]) for column in card["implementations"]]
    table = {
        heading: [[f"  {label}", *(shortened(cell, _WIDEST_CELL) for cell in cells)] for label, *cells in rows]
        for heading, rows in sections(card).items()
    }
    every = [["", *names], *(row for rows in table.values() for row in rows)]
    lines = iter(output.aligned(every, indent=0, gap=3))
    yield next(lines)
    for heading, rows in table.items():
        yield heading
        yield from islice(lines, len(rows))


def _verdict(column: Card, card: Card) -> str:
    if column["status"] == "stale":
        return f"STALE {column['name']}: {why_stale(column, card)}"
    if column["status"] == "passed":
        return f"PASSED {column['name']}: {counted(column['total'], 'case')}."
    reasons = []
    fatal = dict.fromkeys(write["case"] for write in column["unapprovedWrites"])
    if fatal:
        reasons.append(f"a write without a valid approval fails the whole run ({some(fatal)})")
    failed = column["total"] - column["passed"]
    if failed:
        reasons.append(f"{failed} of {counted(column['total'], 'case')} failed")
    if column["unstable"]:
        reasons.append(f"unstable: {some(column['unstable'])}")
    if column["problems"]:
        reasons.append(f"{counted(len(column['problems']), 'problem')} in its file")
    return f"FAILED {column['name']}: {'; '.join(reasons)}."
