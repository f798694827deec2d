"""Reads a decision table from a spreadsheet. Every fault names its cell."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any, TypeVar

from rulebound.authoring.importing.decisions import cells
from rulebound.authoring.importing.decisions.headings import (
    ROLES,
    Heading,
    Sheet,
    bound_in,
    field_for,
    filled_in_last_row,
    find_sheet,
    name_for,
    starts_like_remark,
    with_roles,
)
from rulebound.authoring.importing.decisions.model import (
    Choice,
    Column,
    DecisionTable,
    Rule,
    Span,
    Test,
    joined,
    span_for,
)
from rulebound.authoring.importing.decisions.words import after_prefix, folded, is_word, words
from rulebound.authoring.training.labelled_files import HEADINGS
from rulebound.diagnostics import InputError, Problem, UsageError, did_you_mean
from rulebound.files.decoding import UserFile
from rulebound.files.limits import MAX_PROBLEMS
from rulebound.files.table_header import Cells, Wanted, cell_name, header_key
from rulebound.files.tables import read_sheets
from rulebound.phrases import shortened

NEEDS_HUMAN = "needsHuman"
_RESERVED = (NEEDS_HUMAN, "rule", "toolTrace")
_AMOUNT = re.compile(r"-?[$¥£€₹]? ?-?(?!0\d)\d+(?:[.,' ]\d{3})*(?:[.,]\d+)? ?[%$¥£€元]?")
_UNNAMED = "value"
_SAY_ROLES = "say what a column is for with `--column outcome=HEADING`, or `condition=` or `note=`"
_FILL_IN = "fill it in, write `-` if nothing is meant, or name more outcomes with `--column outcome=HEADING`"

Read = TypeVar("Read")


@dataclass(frozen=True)
class Reading:
    table: DecisionTable
    roles: dict[str, str]
    """By heading."""
    warnings: tuple[Problem, ...]


def is_decision_table(path: UserFile, columns: Mapping[str, str], encoding: str | None) -> bool:
    """Whether a table is one, and not an FAQ. One that cannot be read is left for the FAQ's reader to report."""
    if columns:
        return all(role in ROLES for role in columns.values()) and columns.keys().isdisjoint(("text", "answer"))
    try:
        sheets = _sheets(path, encoding)
    except InputError:
        return False
    return any(_decides(sheet) and not _is_faq(sheet) for sheet in sheets.values())


def read_decisions(
    path: UserFile, columns: Mapping[str, str], encoding: str | None = None, remembered: Mapping[str, str] | None = None
) -> Reading:
    """`columns` and `remembered` have roles by heading. The first must all be in the sheet."""
    sheets = _sheets(path, encoding)
    likely = {title: sheet for title, sheet in sheets.items() if _decides(sheet)} or sheets
    if not likely:
        fix = "give it a row of headings, and a row for each rule below that"
        raise InputError(Problem("no_rows", "no decision table was found", fix, str(path)))
    if len(likely) > 1:
        message = "the sheets " + " and ".join(f"`{title}`" for title in likely) + " could each be the table"
        raise InputError(Problem("several_sheets", message, "put the rows on one sheet, or hide the others", str(path)))
    [sheet] = likely.values()
    known = [heading.text for heading in sheet.headings]
    for text in columns:
        if header_key(text) not in map(header_key, known):
            message = f"there is no column `{text}`"
            raise UsageError(Problem("missing_column", message, did_you_mean(text, known), str(path), sheet.line))
    return read_sheet(sheet, {**(remembered or {}), **columns}, str(path))


def read_sheet(sheet: Sheet, roles: Mapping[str, str], file: str) -> Reading:
    sheet, is_guess = with_roles(sheet, roles)
    reader = _Reader(sheet, file)
    table = reader.table()
    if reader.errors:
        raise InputError(*sorted(reader.errors, key=lambda each: (each.line, each.column))[:MAX_PROBLEMS])
    if is_guess:
        message = f"no heading says where the outcomes start, so `{table.outcomes[0].heading}` is taken for the first"
        reader.warnings.append(Problem("guessed_columns", message, _SAY_ROLES, file, sheet.line, severity="warning"))
    return Reading(table, {heading.text: heading.role for heading in sheet.headings}, tuple(reader.warnings))


def _sheets(path: UserFile, encoding: str | None) -> dict[str, Sheet]:
    found = {title: find_sheet(rows) for title, rows in read_sheets(path, encoding).items()}
    return {title: sheet for title, sheet in found.items() if sheet}


def _decides(sheet: Sheet) -> bool:
    if any(heading.role == "outcome" or is_word(heading.text, "outcome") for heading in sheet.headings):
        return True
    return not _is_faq(sheet) and (
        any(map(sheet.compares_in, sheet.headings)) or bool(filled_in_last_row(sheet, sheet.headings))
    )


def _is_faq(sheet: Sheet) -> bool:
    """A table of rules, too, may have a `category` and a `message`, but then it also compares."""
    wanted = Wanted({name: HEADINGS[name] for name in ("text", "intent", "answer")}, ())
    found = wanted.found(heading.text for heading in sheet.headings)
    if "text" not in found or len(found) < 2:
        return False
    others = [heading for heading in sheet.headings if not wanted.found([heading.text])]
    return not any(cells.compares(text) for heading in others for text in sheet.texts(heading))


class _Reader:
    def __init__(self, sheet: Sheet, file: str) -> None:
        self.file = file
        self.errors: list[Problem] = []
        self.warnings: list[Problem] = []
        self.by_role = {role: [each for each in sheet.headings if each.role == role] for role in ROLES}
        self.sheet = replace(sheet, body=tuple(self._rules_of(sheet)))
        used = [heading for heading in sheet.headings if heading.role != "note"]
        self.decimal_commas = cells.has_decimal_commas([text for each in used for text in self.sheet.texts(each)])
        self.tests: dict[int, dict[str, Test]] = defaultdict(dict)
        self.places: dict[int, dict[str, tuple[int, ...]]] = defaultdict(dict)
        self.outcomes: dict[int, dict[str, Any]] = defaultdict(dict)

    def table(self) -> DecisionTable:
        for role in ("condition", "outcome"):
            if not self.by_role[role]:
                message = f"the table has no {role} column"
                raise InputError(Problem("missing_column", message, _SAY_ROLES, self.file, self.sheet.line))
        inputs = self._inputs()
        outcomes = {column.field: column for column in map(self._outcome, self.by_role["outcome"])}
        rules = tuple(self._rule(row) for row in self.sheet.body)
        if not self.errors and not any(rule.tests for rule in rules):
            message = "no row has both a condition and an outcome"
            raise InputError(Problem("no_rows", message, _SAY_ROLES, self.file, self.sheet.line))
        return DecisionTable(inputs, tuple(outcomes.values()), rules, self.file)

    def _rules_of(self, sheet: Sheet) -> list[Cells]:
        """Below an empty row, what has no outcome is a remark. Elsewhere it is a rule that was left unfinished."""
        outcomes = [heading.index for heading in self.by_role["outcome"]]
        read = [*(heading.index for heading in self.by_role["condition"]), *outcomes]
        end = max((row.line for row in sheet.body if any(row.texts[index] for index in outcomes)), default=0)
        is_apart = not any(row.line == end + 1 for row in sheet.body)
        rules, remarks = [], list(sheet.remarks)
        for row in sheet.body:
            faults = [row.faults[index] for index in read if index in row.faults]
            self.errors += faults
            self._check_headed(row, sheet)
            if faults or not any(row.texts[index] for index in read):
                continue
            if row.line > end and is_apart:
                remarks.append(row)
            elif outcomes and not any(row.texts[index] for index in outcomes):
                self._error(row.line, outcomes[0], f"is blank, so its row has no outcome: {_FILL_IN}")
            else:
                rules.append(row)
        if rules and starts_like_remark(rules[-1]):
            index, text = next((index, text) for index, text in enumerate(rules[-1].texts) if text)
            self._warn(rules[-1].line, index, f"starts a row that is read as a rule: “{shortened(text)}”")
        for row in remarks:
            index, text = next((index, text) for index, text in enumerate(row.texts) if text)
            self._warn(row.line, index, f"is taken for a remark, and is no rule: “{shortened(text)}”")
        return rules

    def _check_headed(self, row: Cells, sheet: Sheet) -> None:
        headed = {heading.index for heading in sheet.headings}
        for index, text in enumerate(row.texts):
            if text and index not in headed and index > min(headed):
                cause = "is under no heading: give its column one, such as `Notes`, or quote a cell that holds a comma"
                self._error(row.line, index, cause)

    def _inputs(self) -> tuple[Column, ...]:
        columns: dict[str, Column] = {}
        numbers: dict[str, cells.Numbers] = defaultdict(lambda: cells.Numbers(self.decimal_commas))
        for heading in self.by_role["condition"]:
            texts = self.sheet.texts(heading)
            if all(map(cells.is_blank, texts)):
                self._warn(self.sheet.line, heading.index, "heads a column with no condition, which is left out")
                continue
            column = self._input(heading, texts, numbers)
            if columns.setdefault(column.field, column).kind != column.kind:
                self._error(self.sheet.line, heading.index, "repeats the heading of another kind of column: rename it")
        for name, reader in numbers.items():
            if reader.unit == "date":
                columns[name] = replace(columns[name], kind="date")
                self._check_days(name)
            else:
                columns[name] = replace(columns[name], unit=reader.unit or "")
        return tuple(columns.values())

    def _check_days(self, field: str) -> None:
        for line, tests in self.tests.items():
            test = tests.get(field)
            if isinstance(test, Span) and test.holds_no_day:
                self._error(line, self.places[line][field][-1], "leaves no day for its row: correct the date")

    def _input(self, heading: Heading, texts: list[str], numbers: Mapping[str, cells.Numbers]) -> Column:
        sign, title = self._bound(heading, texts) or ("", heading.text)
        kind = "number" if sign else cells.kind_of(texts)
        column = Column(field_for(title) or _UNNAMED, title or _UNNAMED, kind)
        named = cells.named_values(texts) if kind == "text" else []

        def test_of(text: str) -> Test | None:
            if cells.is_blank(text) or (kind != "text" and is_word(text, "other")):
                return None
            if kind == "number":
                return _bounded(numbers[column.field].test(text), sign)
            return cells.flag_test(text) if kind == "flag" else cells.text_test(text, named)

        if kind == "number" and not sign:
            self._warn_of_amounts(heading, texts)
        if kind == "text":
            self._warn_of_look_alikes(heading, texts)
        for row in self.sheet.body:
            test = self._read(row, heading, test_of)
            if test:
                self._add_test(row.line, heading.index, column.field, test)
        return column

    def _warn_of_amounts(self, heading: Heading, texts: list[str]) -> None:
        for text in cells.doubtful_amounts(texts):
            cause = f"is read as that very number: “{shortened(text)}”; for a bound, write `>=` or `<=` before it"
            self._warn(self.sheet.body[texts.index(text)].line, heading.index, cause)

    def _warn_of_look_alikes(self, heading: Heading, texts: list[str]) -> None:
        for text, value, earlier in cells.look_alikes(texts):
            cause = f"has “{shortened(value)}”, which is not the same value as “{shortened(earlier)}” above it"
            self._warn(self.sheet.body[texts.index(text)].line, heading.index, cause)

    def _bound(self, heading: Heading, texts: list[str]) -> tuple[str, str] | None:
        """The operator that a heading such as `Amount from` gives to the bare numbers below it, and their name."""
        bound = bound_in(heading.text)
        filled = [text for text in texts if not cells.is_blank(text) and not is_word(text, "other")]
        bare = [
            text for text in filled if isinstance(cells.numeric_test(text), Choice) and not re.match(r"=|0\d", text)
        ]
        if not bound or 2 * len(bare) <= len(filled):
            return None
        sign, title = bound
        if title and after_prefix(heading.text, words()["doubtfulBound"]):
            cause = f"makes each number below it a bound, as in `{title} {sign} {bare[0]}`; else write `= {bare[0]}`"
            self._warn(self.sheet.line, heading.index, cause)
        return bound

    def _add_test(self, line: int, index: int, field: str, test: Test) -> None:
        both = joined(self.tests[line].get(field), test)
        if both is None or getattr(both, "is_empty", False):
            self._error(line, index, f"contradicts the other cell about `{field}` in its row: correct one of them")
            return
        self.tests[line][field] = both
        self.places[line][field] = (*self.places[line].get(field, ()), index)

    def _outcome(self, heading: Heading) -> Column:
        field = name_for(heading.text)
        if not field or field in _RESERVED:
            field = f"{field}{cell_name(0, heading.index)[:-1]}"
        filled = [text for text in self.sheet.texts(heading) if not is_word(text, "nothing")]
        column, numbers = Column(field, heading.text), cells.Numbers(self.decimal_commas)
        if filled and all(folded(text) in ("true", "false") for text in filled):
            column = replace(column, kind="flag")
        elif filled and all(map(_is_amount, filled)):
            column = replace(column, kind="number")
        elif 2 * sum(map(_is_amount, filled)) > len(filled):
            odd = next(text for text in filled if not _is_amount(text))
            line = self.sheet.body[self.sheet.texts(heading).index(odd)].line
            self._warn(line, heading.index, f"is no number, so every `{field}` is given as text: “{shortened(odd)}”")

        def value_of(text: str) -> Any:
            if is_word(text, "nothing"):
                return None
            if column.kind == "number":
                return column.plain(numbers.number(text))
            return folded(text) == "true" if column.kind == "flag" else text

        for row in self.sheet.body:
            value = self._read(row, heading, value_of)
            if self.outcomes[row.line].setdefault(field, value) != value:
                self._error(row.line, heading.index, f"differs from the other `{field}` in its row: rename a column")
        return replace(column, unit=numbers.unit or "")

    def _rule(self, row: Cells) -> Rule:
        notes = dict.fromkeys(row.texts[heading.index] for heading in self.by_role["note"])
        note = " ".join(" ".join(note.split()) for note in notes if not is_word(note, "nothing"))
        names = [row.texts[heading.index] for heading in self.by_role["id"]]
        # A mere number changes when a row is put in above it.
        id = next((name for name in names if any(map(str.isalpha, name))), "")
        return Rule(self.tests[row.line], self.outcomes[row.line], id, note, row.line, self.places[row.line])

    def _read(self, row: Cells, heading: Heading, read: Callable[[str], Read]) -> Read | None:
        try:
            return read(row.texts[heading.index])
        except ValueError as error:
            self._error(row.line, heading.index, f"cannot be read, as {error}")
            return None

    def _error(self, line: int, index: int, cause_and_fix: str) -> None:
        cause, _, fix = cause_and_fix.rpartition(": ")
        message = f"cell {cell_name(line, index)} {cause or fix}"
        self.errors.append(Problem("bad_cell", message, fix if cause else "", self.file, line, index + 1))

    def _warn(self, line: int, index: int, cause: str) -> None:
        message = f"cell {cell_name(line, index)} {cause}"
        self.warnings.append(Problem("skipped", message, "", self.file, line, index + 1, severity="warning"))


def _bounded(test: Test, sign: str) -> Test:
    """Under a heading such as `Amount from`, a bare number is a bound."""
    if sign and isinstance(test, Choice) and len(test.values) == 1 and not test.negated:
        return span_for(sign, Decimal(test.values[0]))
    return test


def _is_amount(text: str) -> bool:
    """Not a code such as `010` or `6.1.2`, a date, or a text such as `2 managers`."""
    return _AMOUNT.fullmatch(folded(text)) is not None
