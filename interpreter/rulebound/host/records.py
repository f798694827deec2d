"""The default home of a pack's tools and approvals: a file of records, indexed in memory and never rewritten."""

import copy
import threading
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from rulebound.core.documents.document import parse_yaml
from rulebound.core.documents.schema import shipped_schema
from rulebound.core.documents.shape import Shape
from rulebound.core.engine.approvals import covers
from rulebound.core.engine.broker import ToolCall, ToolError
from rulebound.core.engine.values import plain
from rulebound.core.expressions.indexed import Indexed
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import InputError, Problem, UsageError
from rulebound.files.decoding import read_text
from rulebound.files.json_text import parse_json

_APPROVALS = "approvals"
_FAULTS = "faults"

_Index = dict[tuple[Any, ...], list[dict[str, Any]]]


def read_records_file(path: Path, encoding: str | None = None) -> Any:
    """The contents of a JSON or YAML file of records, which may be a pack's sample-records.yaml."""
    is_yaml = path.suffix.lower() in (".yaml", ".yml")
    fix = "save the file as UTF-8; with `serve --encoding` or `load(encoding=…)`, you can name its encoding instead"
    text = read_text(path, encoding, fix=fix)
    data = parse_yaml(text, str(path)).data if is_yaml else parse_json(text, str(path))
    is_sample = isinstance(data, dict) and list(data) == ["records"] and isinstance(data["records"], dict)
    return data["records"] if is_sample else data


def read_records(pack: Pack, path: Path, encoding: str | None = None) -> "Records":
    data = read_records_file(path, encoding)
    try:
        return Records(pack, data)
    except InputError as error:
        raise InputError(*(problem.in_file(str(path)) for problem in error.problems)) from None


class Found(Indexed):
    """The records that a look-up gave, with their ids for the trace."""

    def __init__(self, records: Iterable[Any], id_field: str) -> None:
        super().__init__(records)
        self.ids = [str(plain(record.get(id_field))) for record in self if isinstance(record, dict)]


class Records:
    """Lists of records, with `approvals` and injected `faults`. Writes are seen by later runs of the same agent."""

    def __init__(self, pack: Pack, data: Any) -> None:
        if pack.contract.records is None:
            raise UsageError(Problem("no_records", f"the pack `{pack.name}` uses no records", "leave them out"))
        if problems := shipped_schema("records").problems(data):
            raise InputError(*problems)
        self._shape = pack.contract.records
        self._toolset = pack.toolset
        lists, problems = self._shape.read({name: data[name] for name in data if name not in (_APPROVALS, _FAULTS)})
        self._approvals, more = _read_approvals(data.get(_APPROVALS, ()))
        if problems or more:
            raise InputError(*problems, *more)
        self._faults: list[Mapping[str, Any]] = list(data.get(_FAULTS, ()))
        self._lock = threading.Lock()
        self._keeps_writes = True
        self._served: dict[tuple[str, tuple[str, ...]], Found] = {}
        self._indexes: dict[str, dict[tuple[str, ...], _Index]] = {}
        for tool in pack.toolset.tools.values():
            if tool.lookup:
                self._indexes.setdefault(tool.resource, {})[tool.lookup.by] = {}
        for resource in self._indexes:
            for record in lists.get(resource, ()):
                self._index(resource, record)
        _refuse_ambiguous(pack, self._indexes)

    def rehearsal(self) -> "Records":
        """A view for replays: it answers as these records would, but keeps no write and spends no approval."""
        view = copy.copy(self)
        view._keeps_writes = False
        return view

    def fault(self, tool: str, calls: Mapping[str, int]) -> str | None:
        """The error of a fault that hits this call, given each tool's calls in the run so far, this one included."""
        passed = 0
        for fault in self._faults:
            if fault["tool"] == tool and calls[tool] <= (passed := passed + fault.get("times", 1)):
                return str(fault["error"])
        return None

    def serve(self, call: ToolCall) -> Any:
        """Carries out a call. A request, or a write that appends nothing, has only its entry in the trace."""
        tool = call.tool
        if tool.appends:
            self.append(tool.resource, call.arguments)
        if tool.lookup is None:
            return None
        key = tuple(str(call.arguments.get(name)) for name in tool.lookup.by)
        found = self._indexes[tool.resource][tool.lookup.by].get(key, [])
        if tool.lookup.not_found is None:
            # Records are only ever added, so a list of the same length is the same list.
            if found and len(self._served.get((tool.id, key), ())) != len(found):
                self._served[tool.id, key] = Found(found, tool.lookup.id_field)
            return self._served[tool.id, key] if found else []
        if not found:
            raise ToolError(tool.lookup.not_found)
        return found[0]

    def append(self, resource: str, record: Mapping[str, Any]) -> None:
        shape = self._shape.part("properties", resource, "items")
        tidied, problems = shape.read(dict(record)) if shape else (dict(record), [])
        if problems:
            raise ToolError("TOOL_BAD_ARGUMENTS")
        if self._keeps_writes:
            with self._lock:
                self._index(resource, tidied)

    def holds(self, resource: str, fields: Mapping[str, Any]) -> bool:
        """Whether a lookup by some of these fields finds a record that has them all."""
        return any(
            all(plain(record.get(name)) == value for name, value in fields.items())
            for by, index in self._indexes.get(resource, {}).items()
            for record in index.get(tuple(str(fields.get(name)) for name in by), ())
        )

    def reserve(self, approval_id: str, claim: Mapping[str, Any]) -> bool:
        with self._lock:
            approval = self._approvals.get(approval_id)
            if approval is None or not covers(approval, self._toolset.without_covered(claim)):
                return False
            if self._keeps_writes:
                approval["used"] = True
            return True

    def _index(self, resource: str, record: dict[str, Any]) -> None:
        for fields, index in self._indexes.get(resource, {}).items():
            index.setdefault(tuple(str(plain(record.get(name))) for name in fields), []).append(record)


def _read_approvals(entries: Any) -> tuple[dict[str, dict[str, Any]], list[Problem]]:
    listed, problems = Shape({"items": {"properties": {"amount": {"format": "decimal"}}}}).read(list(entries))
    problems = [replace(problem, field=_APPROVALS + problem.field) for problem in problems]
    approvals: dict[str, dict[str, Any]] = {}
    for index, entry in enumerate(listed):
        if approvals.setdefault(entry["approvalId"], entry) is not entry:
            message = f"the approval `{entry['approvalId']}` is listed twice"
            problems.append(Problem("duplicate_id", message, "keep one entry", field=f"{_APPROVALS}[{index}]"))
    return approvals, problems


def _refuse_ambiguous(pack: Pack, indexes: Mapping[str, Mapping[tuple[str, ...], _Index]]) -> None:
    """A tool that gives one record must not have to choose between two that differ."""
    for tool in pack.toolset.tools.values():
        if tool.lookup and tool.lookup.not_found:
            for key, found in indexes[tool.resource][tool.lookup.by].items():
                if any(record != found[0] for record in found):
                    named = ", ".join(f"{name} {value}" for name, value in zip(tool.lookup.by, key, strict=True))
                    message = f"{len(found)} different records have {named}"
                    raise InputError(Problem("duplicate_id", message, "keep one of them", field=tool.resource))
