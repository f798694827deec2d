"""Rubric ratings: the sheet that is filled in, and what the ratings add up to. They never touch a hard check."""

import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, median_low
from typing import Any

from rulebound.acceptance.grading.scores import Rater, Rating, Score
from rulebound.acceptance.suites.suite import Case, Criterion, Suite
from rulebound.core.documents.digests import digest_of
from rulebound.diagnostics import InputError, Problem, UsageError
from rulebound.files.tables import Row, read_table, write_table

_HEADER = ("item", "case", "criterion", "question", "text", "score", "rater", "name", "comment", "scenario")
_COLUMNS = {"item": (), "score": ("rating",), "rater": ("rated by",), "name": (), "comment": ("comments",)}
_RATERS: dict[str, Rater] = {"person": "person", "human": "person", "model": "model", "llm": "model"}


@dataclass(frozen=True)
class Item:
    """One text to rate. Implementations that wrote the same text share it."""

    id: str
    case: Case
    criterion: Criterion
    text: str


def items_of(suite: Suite, score: Score) -> Iterator[Item]:
    rated = {case.id: case.rated for case in score.cases}
    for case in suite.cases:
        for criterion in suite.rubric:
            text = rated.get(case.id, {}).get(criterion.id)
            if text is not None:
                # The prefix keeps a spreadsheet from reading the id as a number.
                yield Item(
                    "item-" + digest_of([suite.digest, case.id, criterion.id, text])[-12:], case, criterion, text
                )


def check_export(suite: Suite, path: Path) -> None:
    if not suite.rubric:
        raise UsageError(Problem("no_rubric", "this suite has nothing to rate", "declare a `rubric` in suite.yaml"))
    if path.exists():
        raise UsageError(Problem("file_exists", f"`{path}` exists, and may hold ratings", "name a new file"))


def export_sheet(suite: Suite, scores: Iterable[Score], path: Path) -> int:
    """The sheet names no implementation, so that rating is blind. Gives the number of rows."""
    check_export(suite, path)
    items = {item.id: item for score in scores for item in items_of(suite, score)}
    ordered = sorted(items.values(), key=lambda item: (item.case.id, item.criterion.id, item.id))
    write_table(path, _HEADER, map(_row, ordered))
    return len(ordered)


def _row(item: Item) -> list[str]:
    case, criterion = item.case, item.criterion
    levels = [f"{number}: {level}" for number, level in enumerate(criterion.levels, 1)]
    question = "\n".join([criterion.question, *levels])
    scenario = f"{case.facts}\n{json.dumps({'input': case.input, 'records': case.records}, ensure_ascii=False)}"
    return [item.id, case.id, criterion.id, question, item.text, "", "", "", "", scenario.strip()]


def read_sheet(path: Path, encoding: str | None = None) -> list[Rating]:
    """The rows that have a score. One bad row refuses the sheet, with every bad row named."""
    ratings: dict[tuple[str, ...], Rating] = {}
    problems = []
    for row in read_table(path, _COLUMNS, required=("item", "score", "rater"), encoding=encoding):
        if not row.cells["score"].strip():
            continue
        rating = _rating(row)
        if isinstance(rating, Rating) and ratings.setdefault(_key(rating), rating).score != rating.score:
            rating = (f"this rater has already given `{rating.item}` another score", "keep one, or fill in `name`")
        if isinstance(rating, tuple):
            problems.append(Problem("bad_rating", *rating, str(path), row.line))
    if problems or not ratings:
        empty = Problem("no_ratings", "no row has a score", "fill in `score` and `rater`", str(path))
        raise InputError(*problems or [empty])
    return list(ratings.values())


def _rating(row: Row) -> Rating | tuple[str, str]:
    """The rating, or else what is wrong and its fix."""
    item, score, rater = (
        unicodedata.normalize("NFKC", row.cells[column]).strip().lower() for column in ("item", "score", "rater")
    )
    if not re.fullmatch(r"item-[0-9a-f]{12}", item):
        return f"`{item}` is not the id of an item", "leave the `item` column as it was exported"
    if not re.fullmatch(r"[123]([.,]0{1,2})?", score):
        return f"the score `{score}` is not 1, 2 or 3", "correct it, or leave it empty to skip the row"
    if rater not in _RATERS:
        return f"the rater is {f'`{rater}`' if rater else 'empty'}", "write `person` or `model`; a name goes in `name`"
    name, comment = (row.cells.get(column, "").strip() for column in ("name", "comment"))
    return Rating(item=item, score=int(score[0]), rater=_RATERS[rater], name=name, comment=comment)


def _key(rating: Rating) -> tuple[str, ...]:
    return rating.item, rating.rater, rating.name.casefold()


def merged(ratings: Iterable[Rating]) -> list[Rating]:
    """A rater's later score for an item replaces their earlier one."""
    return list({_key(rating): rating for rating in ratings}.values())


def summarise(suite: Suite, score: Score, ratings: Sequence[Rating]) -> list[dict[str, Any]]:
    """Per criterion: each kind of rater's mean, and how well the two agree on the items that both rated."""
    given: dict[tuple[str, Rater], list[int]] = defaultdict(list)
    for rating in ratings:
        given[rating.item, rating.rater].append(rating.score)
    items = list(items_of(suite, score))
    summaries = []
    for criterion in suite.rubric:
        ids = [item.id for item in items if item.criterion is criterion]
        person, model = ([given[item, rater] for item in ids] for rater in ("person", "model"))
        pairs = [
            (median_low(left), median_low(right)) for left, right in zip(person, model, strict=True) if left and right
        ]
        agreement = None
        if pairs:
            agreement = {"pairs": len(pairs), "weightedKappa": weighted_kappa(pairs)}
        summary = {"criterion": criterion.id, "items": len(ids), "person": _mean(person), "model": _mean(model)}
        summaries.append(summary | {"agreement": agreement})
    return summaries


def _mean(per_item: list[list[int]]) -> dict[str, Any] | None:
    means = [fmean(scores) for scores in per_item if scores]
    if not means:
        return None
    return {"rated": len(means), "mean": round(fmean(means), 2)}


def weighted_kappa(pairs: Sequence[tuple[int, int]]) -> float | None:
    """Cohen's kappa with quadratic weights. None where it is undefined, because every score is the same."""
    by_chance = fmean((left - right) ** 2 for left, _ in pairs for _, right in pairs)
    if not by_chance:
        return None
    return round(1 - fmean((left - right) ** 2 for left, right in pairs) / by_chance, 3)
