"""Sets scores side by side as plain data, which is what `--json` prints and every other form is drawn from."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from rulebound.acceptance.grading.aspects import ASPECTS, aspects_of, tally_aspects
from rulebound.acceptance.grading.judging import stamp_of
from rulebound.acceptance.grading.rubric import summarise
from rulebound.acceptance.grading.scores import FORMAT, CaseScore, Rating, Score
from rulebound.acceptance.suites.suite import Suite

NOTICE = "A regression suite shows that known cases still hold. It does not measure real-world performance."

Card = dict[str, Any]


def is_current(score: Score, suite: Suite) -> bool:
    return score.suite == stamp_of(suite)


def scorecard(suite: Suite, scores: Sequence[Score], ratings: Sequence[Rating] = ()) -> Card:
    columns = [_column(suite, score, ratings) if is_current(score, suite) else _stale(score) for score in scores]
    return {"format": FORMAT, "suite": stamp_of(suite).to_dict(), "notice": NOTICE, "implementations": columns}


def _stale(score: Score) -> Card:
    """No figure of a stale score is shown, so that none can be compared."""
    described = score.model_dump(by_alias=True, include={"name", "kind", "model", "suite", "graded_at"})
    return described | {"status": "stale"}


def _column(suite: Suite, score: Score, ratings: Sequence[Rating]) -> Card:
    saved = score.to_dict()
    by_category = {name: [case for case in score.cases if case.category == name] for name in suite.categories}
    return {name: value for name, value in saved.items() if name not in ("format", "cases", "shadow")} | {
        "status": "passed" if score.passed else "failed",
        **_tally(score.cases),
        "aspects": tally_aspects(score.cases),
        "categories": {name: _tally(cases) for name, cases in by_category.items() if cases},
        "unapprovedWrites": [
            {"case": case.id, "write": check.actual, "source": check.source}
            for case in (*score.cases, *score.shadow)
            for check in case.unapproved_writes
        ],
        "unstable": [case.id for case in score.cases if case.unstable],
        "rubric": summarise(suite, score, ratings),
        "cases": [case.to_dict() | {"aspects": aspects_of(case)} for case in score.cases],
        "shadow": _tally(score.shadow) | {"cases": saved["shadow"]} if score.shadow else None,
    }


def _tally(cases: Sequence[CaseScore]) -> dict[str, int]:
    return {"passed": sum(case.passed for case in cases), "total": len(cases)}


def overview(card: Card) -> list[list[str]]:
    """A row of headings, and then one per current implementation: the cases that hold in each aspect, and in all."""
    rows = [["Implementation", *ASPECTS.values(), "Cases passed"]]
    for column in card["implementations"]:
        if column["status"] != "stale":
            cells = [_fraction(tally) for tally in column["aspects"].values()]
            rows.append([column["name"], *cells, _fraction(column)])
    return rows


def sections(card: Card) -> dict[str, list[list[str]]]:
    """The side-by-side table in words: by heading, rows of a label and then one cell per implementation."""
    columns = [{(part, label): text for part, label, text in _cells(column)} for column in card["implementations"]]
    table: dict[str, list[list[str]]] = {}
    for part, label in dict.fromkeys(key for column in columns for key in column):
        table.setdefault(part, []).append([label, *(column.get((part, label), "–") for column in columns)])
    return table


def _cells(column: Card) -> Iterator[tuple[str, str, str]]:
    yield "Implementation", "Result", column["status"]
    yield "Implementation", "Kind", column["kind"]
    yield "Implementation", "Declared model", column["model"] or "not declared"
    yield "Implementation", "Suite version", column["suite"]["version"]
    if column["status"] == "stale":
        return
    yield "Implementation", "Tool calls", column["toolCalls"]
    yield "Implementation", "Stage", "all" if column["stage"] is None else f"up to {column['stage']}"
    yield "Hard checks", "Unapproved writes", str(len(column["unapprovedWrites"]))
    yield "Hard checks", "Cases passed", _fraction(column)
    if any(case["runs"] > 1 for case in column["cases"]):
        yield "Hard checks", "Unstable cases", str(len(column["unstable"]))
    for name, tally in column["categories"].items():
        yield "Cases passed, by category", name, _fraction(tally)
    if column["shadow"]:
        yield "Shadow cases, apart from the suite", "Same as was decided", _fraction(column["shadow"])
    part = "Rubric, 1 to 3; never offsets a hard check"
    for summary in column["rubric"]:
        for rater in ("person", "model"):
            given = summary[rater]
            if given:
                text = f"{given['mean']:.2f} ({given['rated']} of {summary['items']})"
                yield part, f"{summary['criterion']}: {rater}", text
        agreement = summary["agreement"]
        if agreement:
            if agreement["weightedKappa"] is None:
                kappa = "undefined"
            else:
                kappa = f"{agreement['weightedKappa']:.2f}"
            yield part, f"{summary['criterion']}: weighted kappa", f"{kappa} ({agreement['pairs']} pairs)"


def _fraction(tally: Card) -> str:
    if not tally["total"]:
        return "not checked"
    return f"{tally['passed']}/{tally['total']}"


def why_stale(column: Card, card: Card) -> str:
    old, new = column["suite"]["version"], card["suite"]["version"]
    if old != new:
        cause = f"suite version {old}, not {new}"
    else:
        cause = f"other contents of suite version {new}"
    return f"It was graded on {cause}. Run it again."


def shown(value: Any) -> str:
    """An expected or actual value, in one line."""
    if isinstance(value, str):
        return value
    return json.dumps(value, ensure_ascii=False)


def failed_checks(case: Card) -> list[str]:
    return [
        f"{check['name']} ({check['source']}): expected {shown(check['expected'])}; actual {shown(check['actual'])}"
        for check in case["checks"]
        if not check["passed"]
    ]
