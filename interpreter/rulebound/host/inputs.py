"""Reads a file of inputs: JSON, JSON Lines, or a table whose columns are the fields of the pack's input."""

import difflib
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any

from rulebound.core.documents.shape import Shape
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import InputError, Problem
from rulebound.files.json_text import parse_json
from rulebound.files.numbers import parse_amount
from rulebound.files.records import iter_json_values
from rulebound.files.table_header import header_key
from rulebound.files.tables import Columns, Row, iter_table_rows
from rulebound.knowledge.model import is_knowledge

Numbered = tuple[int, Any]

_TABLE_SUFFIXES = (".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xls")
_QUERY_HEADINGS = ("text", "question", "问题", "提问", "文本", "問題")
_BOOLEANS = {"true": True, "yes": True, "是": True, "false": False, "no": False, "否": False}
_MAX_DEPTH = 4
_NEARLY = 0.8
_DECIMAL_COMMA = re.compile(r"[^0-9,]{0,5}[0-9.' \xa0\u202f]{0,30}[0-9],[0-9]{1,2}\D*")
_POINT_BEFORE_THREE = re.compile(r"[^0-9.,]*([1-9][0-9]{0,2})\.([0-9]{3})\D*")


@dataclass(frozen=True)
class _Field:
    path: tuple[str, ...]
    types: frozenset[str]
    identifies: bool
    """Whether it is required text, so that rows which agree on all such fields are about one thing."""
    listed_in: tuple[str, ...] | None = None
    """For a field of a list's items, the list."""
    is_item_key: bool = False


def read_inputs(
    path: str | Path, pack: Pack, note: Callable[[str], None] = lambda _: None, encoding: str | None = None
) -> Iterator[Numbered]:
    """Each input with its line, or an `InputError` in its place. `note` is told of columns that are not read."""
    entries = _table_inputs(path, pack, note, encoding) if _is_table(path) else iter_json_values(path, encoding)
    try:
        yield from entries
    except InputError as error:
        yield error.problems[0].line, error


def _is_table(path: str | Path) -> bool:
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
    required = [name for name, field in fields.items() if field.identifies]
    table = iter_table_rows(path, columns, required=required, encoding=encoding)
    rows = _noting_extras(table, columns, str(path), note)
    numeric = [name for name, field in fields.items() if field.types & {"number", "integer"}]
    has_commas = False
    for group in _grouped(rows, fields):
        if isinstance(group, InputError):
            yield group.problems[0].line, group
            continue
        amounts = [(row.line, name, row.cells[name]) for row in group for name in numeric if name in row.cells]
        has_commas = has_commas or any("," in text and _DECIMAL_COMMA.fullmatch(text) for _, _, text in amounts)
        try:
            if has_commas:
                _refuse_doubtful_points(amounts, str(path))
            yield group[0].line, _assemble(group, fields, str(path))
        except InputError as error:
            yield group[0].line, error


def _refuse_doubtful_points(amounts: list[tuple[int, str, str]], file: str) -> None:
    """In a table that writes 4,60, the amount 5.000 is hardly five."""
    for line, name, text in amounts:
        if found := _POINT_BEFORE_THREE.fullmatch(text):
            whole, decimal = found[1] + found[2], f"{found[1]}.{found[2]}0"
            message = f"`{name}`: `{text.strip()}` could mean {whole} or {decimal}, as this table has decimal commas"
            raise InputError(Problem("bad_number", message, f"write {whole} or {decimal}", file, line))


def _fields(
    shape: Shape, part: Any, path: tuple[str, ...], required: bool, listed_in: tuple[str, ...] | None = None
) -> Iterator[_Field]:
    part = shape.resolve(part)
    options = [part, *map(shape.resolve, part.get("anyOf", ()))]
    types = frozenset(kind for option in options for kind in _as_list(option.get("type", ())))
    if path:
        is_text = types == {"string"} and "format" not in part
        yield _Field(path, types, required and is_text and listed_in is None, listed_in)
    for option in options if len(path) < _MAX_DEPTH else ():
        for name, inner in option.get("properties", {}).items():
            needed = required and option is part and name in option.get("required", ())
            yield from _fields(shape, inner, (*path, name), needed, listed_in)
        if "items" in option and listed_in is None:
            for field in _fields(shape, option["items"], path, False, path):
                if field.path != path:
                    yield _Field(field.path, field.types, False, path, field.path[-1] == option.get("x-uniqueBy"))


def _as_list(types: Any) -> list[str]:
    return [types] if isinstance(types, str) else list(types)


def _noting_extras(
    rows: Iterator[Row | InputError], columns: Columns, file: str, note: Callable[[str], None]
) -> Iterator[Row | InputError]:
    noted = False
    for row in rows:
        if not noted and isinstance(row, Row) and row.extra:
            if problems := list(_near_misses(row, columns, file)):
                raise InputError(*problems)
            note(f"These columns are no fields of the input, and are not read: {', '.join(row.extra)}.")
            noted = True
        yield row


def _near_misses(row: Row, columns: Columns, file: str) -> Iterator[Problem]:
    """A heading that is almost that of a field which the table lacks: to drop its cells could change a decision."""
    absent = {header_key(each): each for name in columns if name not in row.cells for each in (name, *columns[name])}
    for heading in row.extra:
        key = header_key(heading)
        shuffled = [other for other in absent if other[:1] == key[:1] and sorted(other) == sorted(key)]
        if close := shuffled or difflib.get_close_matches(key, absent, n=1, cutoff=_NEARLY):
            fix = f"did you mean `{absent[close[0]]}`? If not, remove the column or give it a different heading"
            yield Problem("unknown_key", f"the column `{heading}` is no field of the input", fix, file, row.line)


def _grouped(rows: Iterator[Row | InputError], fields: dict[str, _Field]) -> Iterator[list[Row] | InputError]:
    """Where a list's items have columns of their own, one input takes a run of rows: one row per item."""
    group: list[Row] = []
    for row in rows:
        if group and (isinstance(row, InputError) or not _continues(group, row, fields)):
            yield group
            group = []
        if isinstance(row, InputError):
            yield row
        elif any(fields[name].listed_in for name in row.cells):
            group.append(row)
        else:
            yield [row]
    if group:
        yield group


def _continues(group: list[Row], row: Row, fields: dict[str, _Field]) -> bool:
    """A row goes on from the one above if it leaves the identifying cells blank, or repeats them for another item."""
    identity = {name: text.strip() for name, text in row.cells.items() if fields[name].identifies}
    if identity and not any(identity.values()):
        return True
    if not identity or any(text not in ("", group[0].cells[name].strip()) for name, text in identity.items()):
        return False
    keys = [name for name in row.cells if fields[name].is_item_key]
    return not any(row.cells[name].strip() == group[0].cells[name].strip() for name in keys)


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
        target = target.setdefault(step, {}) if isinstance(target, dict) else None
    return target.setdefault(path[-1], value) if isinstance(target, dict) else None


def _typed(text: str, field: _Field, file: str, line: int) -> Any:
    """A cell as the type of its field. One that doesn't fit stays text, for the contract to refuse by name."""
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
