"""The scorecard in a terminal: what failed first, and the side-by-side table last, where it stays in view."""

from collections.abc import Iterator

from rulebound.cli import output
from rulebound.cli.suites import counted, some
from rulebound.golden.grading.scorecard import Card, sections, shown, why_stale

_MOST_CASES = 8
_WIDEST_VALUE = 400
_WIDEST_CELL = 30


def as_text(card: Card) -> str:
    suite = card["suite"]
    parts = [
        [f"Suite {suite['name']} {suite['version']} ({suite['digest'][:19]})"],
        *(list(_details(column)) for column in card["implementations"] if column["status"] != "stale"),
        list(_table(card)),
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
            unstable = f"  (unstable: {case['passes']} of {case['runs']} runs passed)" if case["unstable"] else ""
            yield f"{label} {name}: {case['id']}{unstable}"
            yield from _checks(case)
        if rest := [case["id"] for case in failed[_MOST_CASES:]]:
            yield f"{label} {name}: also {some(rest, _MOST_CASES)}; --html and --json have them all"


def _checks(case: Card) -> Iterator[str]:
    for check in case["checks"]:
        if not check["passed"]:
            yield f"  {check['name']} ({check['source']})"
            yield f"    expected  {_clipped(shown(check['expected']), _WIDEST_VALUE)}"
            yield f"    actual    {_clipped(shown(check['actual']), _WIDEST_VALUE)}"


def _clipped(text: str, most: int) -> str:
    """One line, so that an agent's text cannot pass for a line of the report."""
    text = " ".join(text.split())
    return text if len(text) <= most else text[: most - 1] + "…"


def _table(card: Card) -> Iterator[str]:
    # The end of a path or a command is what tells it from the others.
    names = [_clipped(column["name"][::-1], _WIDEST_CELL)[::-1] for column in card["implementations"]]
    table = {
        heading: [[f"  {label}", *(_clipped(cell, _WIDEST_CELL) for cell in cells)] for label, *cells in rows]
        for heading, rows in sections(card).items()
    }
    every = [["", *names], *(row for rows in table.values() for row in rows)]
    widths = [max(map(output.width, cells)) + 3 for cells in zip(*every, strict=True)]

    def line(row: list[str]) -> str:
        return "".join(c + " " * (width - output.width(c)) for c, width in zip(row, widths, strict=True)).rstrip()

    yield line(every[0])
    for heading, rows in table.items():
        yield heading
        yield from map(line, rows)


def _verdict(column: Card, card: Card) -> str:
    if column["status"] == "stale":
        return f"STALE {column['name']}: {why_stale(column, card)}"
    if column["status"] == "passed":
        return f"PASSED {column['name']}: {counted(column['total'], 'case')}."
    reasons = []
    if fatal := dict.fromkeys(write["case"] for write in column["unapprovedWrites"]):
        reasons.append(f"a write without a valid approval fails the whole run ({some(fatal)})")
    if failed := column["total"] - column["passed"]:
        reasons.append(f"{failed} of {counted(column['total'], 'case')} failed")
    if column["unstable"]:
        reasons.append(f"unstable: {some(column['unstable'])}")
    if column["problems"]:
        reasons.append(f"{counted(len(column['problems']), 'problem')} in its file")
    return f"FAILED {column['name']}: {'; '.join(reasons)}."
