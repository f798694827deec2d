"""Reads a file of inputs: JSON, JSON Lines, or a table whose columns are the fields of the pack's input."""

import difflib
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import Any

from rulebound.core.documents.shape import Shape
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import InputError, Problem
from rulebound.files.cell_text import MoneyText
from rulebound.files.json_text import parse_json
from rulebound.files.numbers import parse_amount
from rulebound.files.records import iter_json_values
from rulebound.files.table_header import header_key
from rulebound.files.tables import Columns, Row, RowError, iter_table_rows
from rulebound.host.table_checks import PointCheck, UnreadCheck
from rulebound.knowledge.model import is_knowledge

Numbered = tuple[int, Any]

_TABLE_SUFFIXES = (".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xls")
_QUERY_HEADINGS = ("text", "question", "问题", "提问", "文本", "問題")
_BOOLEANS = {"true": True, "yes": True, "是": True, "false": False, "no": False, "否": False}
_MAX_DEPTH = 4
_NEARLY = 0.8


@dataclass(frozen=True)
class _Field:
    path: tuple[str, ...]
    types: frozenset[str]
    identifies: bool
    """Whether it is required text, so that rows which agree on all such fields are about one thing."""
    is_number: bool
    keeps_currency: bool
    listed_in: tuple[str, ...] | None = None
    """For a field of a list's items, the list."""
    is_item_key: bool = False
    repeats_are_copies: bool = False


@dataclass
class _Group:
    """The rows of one input."""

    rows: list[Row]
    unreadable: list[InputError]
    """The rows that could not be read, and are or may be its own."""


def read_inputs(
    path: str | Path, pack: Pack, note: Callable[[str], None] = lambda _: None, encoding: str | None = None
) -> Iterator[Numbered]:
    """Each input with its line, or an `InputError` in its place. `note` is told of columns that are not read."""
    if is_table(path):
        entries = _table_inputs(path, pack, note, encoding)
    else:
        entries = iter_json_values(path, encoding)
    try:
        yield from entries
    except InputError as error:
        yield error.problems[0].line, error


def is_table(path: str | Path) -> bool:
    suffix = Path(path).suffix.lower()
    if suffix != ".txt" or not Path(path).is_file():
        return suffix in _TABLE_SUFFIXES
    # Excel's "Unicode text" is a table; other tools give JSON Lines the same suffix.
    with Path(path).open("rb") as stream:
        return stream.read(64).lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")[:1] not in (b"{", b"[")


def _table_inputs(
    path: str | Path, pack: Pack, note: Callable[[str], None], encoding: str | None
) -> Iterator[Numbered]:
    shape = pack.contract.input
    fields = {".".join(field.path): field for field in _fields(shape, shape.schema, (), True)}
    endings = Counter(field.path[-1] for field in fields.values())
    columns = {name: field.path[-1:] if endings[field.path[-1]] == 1 else () for name, field in fields.items()}
    if is_knowledge(pack):
        columns["query"] = _QUERY_HEADINGS
    else:
        for name, part in shape.resolve(shape.schema).get("properties", {}).items():
            columns[name] = (name, shape.resolve(part).get("title", name))
    required = [name for name, field in fields.items() if field.identifies]
    read_rows = partial(iter_table_rows, path, columns, required=required, encoding=encoding)
    rows = _noting_extras(read_rows(), columns, str(path), note)
    points = PointCheck(Path(path), [name for name, field in fields.items() if field.is_number], read_rows)
    unread = UnreadCheck(shape, str(path))
    for group in _grouped(_ending_in_error(rows), fields):
        if group.unreadable:
            refusal = _refusal(group, str(path))
            yield min(problem.line for problem in refusal.problems), refusal
            continue
        copies = _copies(group.rows, fields)
        try:
            # What looks like a copy may be more rows of the same input, so a refused row refuses them all.
            for row in group.rows:
                unread.check(row)
                points.check(row)
            inputs: list[Any] = [_assemble(copy, fields, str(path)) for copy in copies]
        except InputError as error:
            inputs = [error] * len(copies)
        for copy, given in zip(copies, inputs, strict=True):
            yield copy[0].line, given


def _refusal(group: _Group, file: str) -> InputError:
    problems = [problem for error in group.unreadable for problem in error.problems]
    if group.rows:
        message = f"this row's input is refused whole, as line {problems[0].line} may be a part of it"
        problems.append(Problem("incomplete_input", message, "correct that line", file, group.rows[0].line))
    return InputError(*problems)


def _fields(
    shape: Shape, part: Any, path: tuple[str, ...], required: bool, listed_in: tuple[str, ...] | None = None
) -> Iterator[_Field]:
    part = shape.resolve(part)
    options = [part, *map(shape.resolve, part.get("anyOf", ()))]
    types = frozenset(kind for option in options for kind in _as_list(option.get("type", ())))
    if path:
        is_text = types == {"string"} and "format" not in part
        is_number = bool(types & {"number", "integer"}) or part.get("format") == "decimal"
        keeps_currency = isinstance(part.get("x-currencySigns"), str)
        yield _Field(path, types, required and is_text and listed_in is None, is_number, keeps_currency, listed_in)
    for option in options if len(path) < _MAX_DEPTH else ():
        for name, inner in option.get("properties", {}).items():
            needed = required and option is part and name in option.get("required", ())
            yield from _fields(shape, inner, (*path, name), needed, listed_in)
        if "items" in option and listed_in is None:
            for field in _fields(shape, option["items"], path, False, path):
                if field.path != path:
                    is_key = field.path[-1] == option.get("x-uniqueBy")
                    are_copies = option.get("x-repeatedRows") == "copies"
                    yield replace(field, listed_in=path, is_item_key=is_key, repeats_are_copies=are_copies)


def _as_list(types: Any) -> list[str]:
    if isinstance(types, str):
        return [types]
    return list(types)


def _noting_extras(
    rows: Iterator[Row | InputError], columns: Columns, file: str, note: Callable[[str], None]
) -> Iterator[Row | InputError]:
    noted: set[str] = set()
    for row in rows:
        if isinstance(row, Row) and not noted.issuperset(row.extra):
            problems = list(_near_misses(row, columns, file))
            if problems:
                raise InputError(*problems)
            headings = [heading for heading in row.extra if heading not in noted]
            note(f"These columns are no fields of the input, and are not read: {', '.join(headings)}.")
            noted.update(headings)
        yield row


def _near_misses(row: Row, columns: Columns, file: str) -> Iterator[Problem]:
    """A heading that is almost that of a field which the table lacks: to drop its cells could change a decision."""
    absent = {header_key(each): each for name in columns if name not in row.cells for each in (name, *columns[name])}
    for heading in row.extra:
        key = header_key(heading)
        shuffled = [other for other in absent if other[:1] == key[:1] and sorted(other) == sorted(key)]
        close = shuffled or difflib.get_close_matches(key, absent, n=1, cutoff=_NEARLY)
        if close:
            fix = f"did you mean `{absent[close[0]]}`? If not, remove the column or give it a different heading"
            yield Problem("unknown_key", f"the column `{heading}` is no field of the input", fix, file, row.line)


def _ending_in_error(rows: Iterator[Row | InputError]) -> Iterator[Row | InputError]:
    """Where reading cannot go on, the input above may be unfinished, as it may above any unreadable row."""
    try:
        yield from rows
    except InputError as error:
        yield error


def _grouped(rows: Iterator[Row | InputError], fields: dict[str, _Field]) -> Iterator[_Group]:
    """Where a list's items have columns of their own, one input takes a run of rows: one row per item.

    An unreadable row goes to each input beside it that it may be a part of.
    """
    group = _Group([], [])
    between: list[InputError] = []
    for row in rows:
        if isinstance(row, InputError):
            between.append(row)
            continue
        is_listed = any(fields[name].listed_in for name in row.cells)
        own = [error for error in between if is_listed and _may_start(error, row, fields)]
        starts_another = group.rows and not all(_may_continue(error, group.rows[0], fields) for error in own)
        if group.rows and _continues(group.rows, row, fields) and not starts_another:
            group.rows.append(row)
            group.unreadable += between
        else:
            yield from _closed(group, between, own, fields)
            group = _Group([row], own)
        between = []
        if not is_listed:
            yield group
            group = _Group([], [])
    yield from _closed(group, between, [], fields)


def _closed(
    group: _Group, below: list[InputError], taken: list[InputError], fields: dict[str, _Field]
) -> Iterator[_Group]:
    """The group, and then the unreadable rows below it that neither it nor the next input has taken."""
    own = [error for error in below if group.rows and _may_continue(error, group.rows[0], fields)]
    if group.rows:
        yield _Group(group.rows, group.unreadable + own)
    placed = {*own, *taken}
    yield from (_Group([], [error]) for error in below if error not in placed)


def _may_continue(error: InputError, first: Row, fields: dict[str, _Field]) -> bool:
    identity = _identity(first, fields)
    return bool(identity) and all(_may_hold(error, name, {text, ""}) for name, text in identity.items())


def _may_start(error: InputError, row: Row, fields: dict[str, _Field]) -> bool:
    identity = _identity(row, fields)
    return bool(identity) and all(_may_hold(error, name, {text}) for name, text in identity.items() if text)


def _may_hold(error: InputError, name: str, texts: set[str]) -> bool:
    if not isinstance(error, RowError) or name not in error.possible:
        return True
    return any(text.strip() in texts for text in error.possible[name])


def _identity(row: Row, fields: dict[str, _Field]) -> dict[str, str]:
    return {name: text.strip() for name, text in row.cells.items() if fields[name].identifies}


def _continues(group: list[Row], row: Row, fields: dict[str, _Field]) -> bool:
    """A row goes on from the one above if it leaves the identifying cells blank, or repeats them for another item."""
    identity = _identity(row, fields)
    if identity and not any(identity.values()):
        return True
    if not identity or any(text not in ("", group[0].cells[name].strip()) for name, text in identity.items()):
        return False
    keys = [name for name in row.cells if fields[name].is_item_key]
    return not any(row.cells[name].strip() == group[0].cells[name].strip() for name in keys)


def _copies(group: list[Row], fields: dict[str, _Field]) -> list[list[Row]]:
    """Rows that are one block over again may be the same input twice, rather than one input of twice the size."""
    if not any(fields[name].repeats_are_copies for name in group[0].cells):
        return [group]
    cells = [[text.strip() for text in row.cells.values()] for row in group]
    for size in range(1, len(group) // 2 + 1):
        if len(group) % size == 0 and cells[size:] == cells[:-size]:
            return [group[start : start + size] for start in range(0, len(group), size)]
    return [group]


def _assemble(group: list[Row], fields: dict[str, _Field], file: str) -> dict[str, Any]:
    given: dict[str, Any] = {}
    for row in group:
        items: dict[tuple[str, ...], dict[str, Any]] = {}
        for name, text in row.cells.items():
            field = fields[name]
            if not text.strip() and not (field.identifies and row is group[0]):
                continue
            value = _typed(text, field, file, row.line)
            if field.listed_in:
                _put(items.setdefault(field.listed_in, {}), field.path[len(field.listed_in) :], value)
            elif _put(given, field.path, value) != value:
                message = f"`{name}` differs between the rows of one input, which starts on line {group[0].line}"
                raise InputError(Problem("conflicting_rows", message, "give it once, on the first row", file, row.line))
        for path, item in items.items():
            listed = _put(given, path, [])
            if not isinstance(listed, list):
                raise InputError(Problem("wrong_type", f"`{'.'.join(path)}` must be a list", "", file, row.line))
            listed.append(item)
    return given


def _put(target: Any, path: tuple[str, ...], value: Any) -> Any:
    """Sets a value unless there is one, and gives what is there now."""
    for step in path[:-1]:
        if isinstance(target, dict):
            target = target.setdefault(step, {})
        else:
            target = None
    if isinstance(target, dict):
        return target.setdefault(path[-1], value)
    return None


def _typed(text: str, field: _Field, file: str, line: int) -> Any:
    """A cell as the type of its field. One that doesn't fit stays text, for the contract to refuse by name."""
    if field.keeps_currency and isinstance(text, MoneyText):
        return text.with_currency
    text = text.strip()
    if "string" in field.types or not field.types:
        return text
    if "boolean" in field.types:
        return _BOOLEANS.get(text.casefold(), text)
    if field.types & {"number", "integer"}:
        try:
            digits = parse_amount(text)
        except ValueError as error:
            raise InputError(Problem("bad_number", f"`{'.'.join(field.path)}`: {error}", "", file, line)) from None
        return parse_json(format(Decimal(digits), "f"), file, line)
    return parse_json(text, file, line)
