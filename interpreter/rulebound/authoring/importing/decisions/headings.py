"""Finds a decision table's headings in a sheet, and what each column is for."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from rulebound.authoring.importing.decisions.cells import compares, is_blank, numeric_test
from rulebound.authoring.importing.decisions.model import Span
from rulebound.authoring.importing.decisions.words import after_prefix, comparison_in, folded, is_word, words
from rulebound.files.limits import MAX_TITLE_ROWS
from rulebound.files.table_header import Cells, header_key

ROLES = ("condition", "outcome", "note", "id")
# As `propertyNames` has it in gates.schema.json.
_NOT_IN_NAMES = re.compile(r"[^A-Za-z0-9_\u00c0-\u1fff\u3040-\ud7a3]")
_IN_BRACKETS = re.compile(r"\s*[(\[（【][^()\[\]（）【】]*[)\]）】]")


@dataclass(frozen=True)
class Heading:
    index: int
    text: str
    role: str = ""
    """One of `ROLES`, or empty while it is not known."""


@dataclass(frozen=True)
class Sheet:
    line: int
    headings: tuple[Heading, ...]
    body: tuple[Cells, ...]
    """Without empty rows and remarks. Every row is as wide as the sheet."""
    remarks: tuple[Cells, ...]

    def texts(self, heading: Heading) -> list[str]:
        return [row.texts[heading.index] for row in self.body]

    def compares_in(self, heading: Heading) -> bool:
        texts = [text for text in self.texts(heading) if not is_blank(text)]
        spans = sum(isinstance(numeric_test(text), Span) for text in texts)
        return any(map(compares, texts)) or 2 * spans > len(texts)


def find_sheet(rows: Sequence[Cells]) -> Sheet | None:
    """None if no row could be the headings of a table."""
    width = max((len(row.texts) for row in rows), default=0)
    padded = [row._replace(texts=[*map(str.strip, row.texts), *[""] * (width - len(row.texts))]) for row in rows]
    rows = [row for row in padded if any(row.texts) or row.faults]
    fullest = max((_filled(row) for row in rows if _distinct(row) > 1), default=0)
    for start, row in enumerate(rows[:-1][:MAX_TITLE_ROWS]):
        end = start
        while end + 2 < len(rows) and _heads_groups(rows[end], rows[end + 1]):
            end += 1
        is_wide = _distinct(row) > 1 and _filled(row) >= fullest - (fullest > 3)
        is_label = any(text.endswith((":", "：")) for text in row.texts) and rows[start + 1].line > row.line + 1
        if end > start or (is_wide and not is_label and not any(map(numeric_test, row.texts))):
            headings = tuple(_headings(rows[start : end + 1]))
            body, remarks = _parted(rows[end + 1 :], rows[end], headings)
            return Sheet(rows[end].line, headings, body, remarks) if body else None
    return None


def with_roles(sheet: Sheet, chosen: Mapping[str, str]) -> tuple[Sheet, bool]:
    """Every heading with its role, and whether that is a mere guess. `chosen` has roles by heading."""
    by_key = {header_key(text) or text: role for text, role in chosen.items()}
    headings = [
        replace(each, role=by_key.get(header_key(each.text) or each.text, each.role)) for each in sheet.headings
    ]
    unknown = [each for each in headings if not each.role]
    stated = [each.index for each in headings if each.role == "outcome"]
    outcomes, is_guess = _outcomes_among(unknown, stated, sheet)
    decided = [replace(each, role=each.role or ("outcome" if each in outcomes else "condition")) for each in headings]
    return replace(sheet, headings=tuple(decided)), is_guess


def _outcomes_among(unknown: Sequence[Heading], stated: Sequence[int], sheet: Sheet) -> tuple[list[Heading], bool]:
    """Outcomes come last, after every column that compares."""
    last_compared = max((each.index for each in unknown if sheet.compares_in(each)), default=-1)
    candidates = [each for each in unknown if each.index > last_compared]
    starts = [*stated, *_named_outcomes(candidates)]
    if starts:
        return [each for each in candidates if each.index >= min(starts)], False
    leading = _named_outcomes(unknown)
    if leading:
        return [each for each in unknown if each.index in leading], False
    filled = [each for each in filled_in_last_row(sheet, unknown) if each in candidates]
    if filled:
        return [each for each in candidates if each.index >= filled[0].index], len(filled) > 1
    return candidates[-1:], len(candidates) > 1


def field_for(heading: str) -> str:
    """`Expense type` is `expenseType`, and `Amount (USD)` is `amount`. A name such as `cost_centre` stays."""
    text = unicodedata.normalize("NFKC", _IN_BRACKETS.sub("", heading) or heading)
    spaced = "".join(each if unicodedata.category(each)[0] in "LMN" or each == "_" else " " for each in text)
    parts = [part.lower() if part.isupper() else part for part in spaced.split()]
    name = "".join(part[0].upper() + part[1:] for part in parts)
    return name[:1].lower() + name[1:]


def name_for(heading: str) -> str:
    """`field_for`, as gates.yaml allows a threshold or an outcome to be named: `2nd approver` is `_2ndApprover`."""
    name = _NOT_IN_NAMES.sub("", field_for(heading))
    if name[:1].isdigit():
        return f"_{name}"
    return name


def bound_in(heading: str) -> tuple[str, str] | None:
    """The operator in a heading such as `Amount from`, and the rest of the heading."""
    text = unicodedata.normalize("NFKC", _IN_BRACKETS.sub("", heading)).replace("_", " ")
    return comparison_in(re.sub("(?<=[a-z])(?=[A-Z])", " ", text), "boundHeadings", "boundHeadings")


def _filled(row: Cells) -> int:
    return sum(map(bool, row.texts))


def _distinct(row: Cells) -> int:
    return len(set(row.texts) - {""})


def _is_bare_bound(text: str) -> bool:
    bound = bound_in(text)
    return bound is not None and not bound[1]


def _heads_groups(upper: Cells, lower: Cells) -> bool:
    """Whether the upper row only groups the headings below it, as `Conditions` or a merged `Amount` does."""
    if _distinct(upper) < 2 or _distinct(lower) < 2 or any(map(numeric_test, lower.texts)):
        return False
    if sum(map(_is_bare_bound, lower.texts)) > 1:
        return True
    has_roles = all(any(is_word(text, role) for text in upper.texts) for role in ("condition", "outcome"))
    pairs = list(zip(upper.texts, lower.texts, strict=True))
    spans_columns = _distinct(upper) < sum(bool(above or below) for above, below in pairs)
    if has_roles:
        return spans_columns or any(is_word(text, "outcome") for text in lower.texts)
    return _distinct(upper) < _filled(upper) <= _filled(lower) and _distinct(lower) > _distinct(upper)


def _headings(tiers: Sequence[Cells]) -> Iterator[Heading]:
    *uppers, lowest = tiers
    groups = [""] * len(uppers)
    for index, own in enumerate(lowest.texts):
        # In a CSV file, a merged heading stands in its first column only.
        groups = [upper.texts[index] or (group if own else "") for upper, group in zip(uppers, groups, strict=True)]
        above = [group for group in groups if group]
        text = " ".join((own or "".join(above[-1:])).split())
        if own and above and _is_bare_bound(own) and not is_word(above[-1], *ROLES):
            text = f"{above[-1]} {own}"
        role = next((role for role in ("note", "id") if is_word(text, role)), "")
        role = role or next((role for role in ROLES for group in above if is_word(group, role)), "")
        for marked in ("condition", "outcome"):
            rest = after_prefix(text.replace("：", ":"), words()[f"{marked}Mark"])
            if rest:
                text, role = rest, marked
        if text:
            yield Heading(index, text, role)


def _parted(
    rows: Sequence[Cells], header: Cells, headings: Sequence[Heading]
) -> tuple[tuple[Cells, ...], tuple[Cells, ...]]:
    """The rules, and the remarks: a total, a text merged across the table, or a note or a lone text below it."""
    first, last = headings[0].index, headings[-1].index
    rows = [row for row in rows if row.texts != header.texts]
    lone = {row.line for row in rows if _distinct(row) == 1 and any(row.texts[: first + 1])}
    if headings[0].role == "outcome" or is_word(headings[0].text, "outcome"):
        # There, it is the last row for every other case.
        lone.discard(next((row.line for row in rows if row.line in lone), 0))
    totals = {row.line for row in rows if _is_total(row)}
    no_rules = lone | totals | {row.line for row in rows if _is_note(row)}
    end = max((row.line for row in rows if row.line not in no_rules), default=0)
    across = {row.line for row in rows if row.line in lone and row.texts[last] and len(headings) > 2}
    remarks = [row for row in rows if row.line > end or row.line in across or row.line in totals]
    return tuple(row for row in rows if row not in remarks), tuple(remarks)


def starts_like_remark(row: Cells) -> bool:
    return is_word(_label(row), "total", "remark")


def _label(row: Cells) -> str:
    """What the row's first text says before any colon or bracket."""
    first = next(filter(None, row.texts), "")
    return folded(_IN_BRACKETS.sub("", first)).partition(":")[0]


def _is_total(row: Cells) -> bool:
    """`Total` is a value too, as of a loss. Then its row compares, or has an outcome in words."""
    texts = list(dict.fromkeys(filter(None, row.texts)))
    figures = [text for text in texts[1:] if not is_blank(text)]
    are_figures = all(any(map(str.isdigit, text)) and not compares(text) for text in figures)
    return is_word(_label(row), "total") and are_figures


def _is_note(row: Cells) -> bool:
    first = next(filter(None, row.texts), "")
    is_marked = first.startswith(tuple(words()["remarkMark"]))
    is_labelled = is_word(re.sub(r" ?\d+$", "", _label(row)), "remark")
    return (is_marked or is_labelled) and not any(compares(text) for text in row.texts if text != first)


def _named_outcomes(headings: Sequence[Heading]) -> list[int]:
    """Those called `Decision` or the like or, failing that, those with such a word in them."""
    whole = [each.index for each in headings if is_word(_IN_BRACKETS.sub("", each.text), "outcome")]
    whole += [each.index for each in headings if after_prefix(each.text, words()["outcomeStart"]) is not None]
    telling = [word for word in words()["outcome"] if len(word.encode()) > len("then")]
    return whole or [each.index for each in headings if any(word in folded(each.text).split() for word in telling)]


def filled_in_last_row(sheet: Sheet, headings: Sequence[Heading]) -> list[Heading]:
    """A last row for every other case is blank under the conditions. One blank cell alone does not make it that."""
    filled = [each for each in headings if not is_blank(sheet.body[-1].texts[each.index])]
    return filled if filled and headings.index(filled[0]) > 1 else []
