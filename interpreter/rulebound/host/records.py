"""The default home of a pack's tools and approvals: a file of records, indexed in memory and never rewritten."""

import copy
import threading
from collections.abc import Container, Iterable, Mapping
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
from rulebound.core.pack.model import Lookup, Pack, Tool
from rulebound.diagnostics import InputError, Problem, UsageError
from rulebound.files.decoding import read_text
from rulebound.files.json_text import parse_json
from rulebound.host.record_lists import Key, Record, key_of, read_lists, record_key
from rulebound.phrases import counted

_APPROVALS = "approvals"
_FAULTS = "faults"

_MOST_WARNINGS = 10

_Index = dict[Key, list[Record]]


def read_records_file(path: Path, encoding: str | None = None) -> Any:
    """The contents of a JSON or YAML file of records, which may be a pack's sample-records.yaml."""
    is_yaml = path.suffix.lower() in (".yaml", ".yml")
    fix = "save the file as UTF-8; with `serve --encoding` or `load(encoding=…)`, you can name its encoding instead"
    text = read_text(path, encoding, fix=fix)
    if is_yaml:
        data = parse_yaml(text, str(path)).data
    else:
        data = parse_json(text, str(path))
    is_sample = isinstance(data, dict) and list(data) == ["records"] and isinstance(data["records"], dict)
    if is_sample:
        return data["records"]
    return data


def read_records(pack: Pack, path: Path, encoding: str | None = None) -> "Records":
    return Records(pack, read_records_file(path, encoding), str(path))


class Found(Indexed):
    """The records that a look-up gave, with their ids for the trace."""

    def __init__(self, records: Iterable[Any], id_field: str) -> None:
        super().__init__(records)
        self._id_field = id_field
        self.ids = self._ids_of(self)

    def grown(self, added: list[Record], cleared: Container[int]) -> "Found":
        """A longer list, for later runs. The trace names no cleared record, or each result would outgrow the last."""
        longer = Found((), self._id_field)
        longer += self
        longer += added
        longer.ids = self.ids + self._ids_of(record for record in added if id(record) not in cleared)
        longer.go_on_from(self)
        return longer

    def _ids_of(self, records: Iterable[Any]) -> list[str]:
        return [str(plain(record.get(self._id_field))) for record in records if isinstance(record, dict)]


class Records:
    """Lists of records, with `approvals` and injected `faults`. Writes are seen by later runs of the same agent."""

    def __init__(self, pack: Pack, data: Any, file: str = "") -> None:
        """`file` is where the data came from, for messages."""
        if pack.contract.records is None:
            raise UsageError(Problem("no_records", f"the pack `{pack.name}` uses no records", "leave them out"))
        self._pack = pack
        self._shape = pack.contract.records
        self._file = file
        self._lock = threading.Lock()
        self._keeps_writes = True
        self._indexes: dict[str, dict[tuple[str, ...], _Index]] = {}
        self._served: dict[tuple[str, Key], Found] = {}
        self._held: dict[str, set[Key]] = {}
        self._cleared: set[int] = set()
        self._spoilt: set[tuple[str, Key]] = set()
        """Each tool and key that would have found a record which was set aside."""
        self.set_aside: list[Problem] = []
        try:
            self._load(data)
        except InputError as error:
            raise InputError(*map(self._placed, error.problems)) from None

    def warnings(self) -> list[str]:
        """What to tell whoever gave the records."""
        told = [f"A record is set aside, and reads that need it fail: {problem}" for problem in self.set_aside]
        if len(told) > _MOST_WARNINGS:
            return [*told[:_MOST_WARNINGS], f"In all, {counted(len(told), 'record')} are set aside."]
        return told

    def rehearsal(self) -> "Records":
        """A view for replays: it answers as these records would, but keeps no write and spends no approval."""
        view = copy.copy(self)
        view._keeps_writes = False
        return view

    def fault(self, tool: str, calls: Mapping[str, int]) -> str | None:
        """The error of a fault that hits this call, given each tool's calls in the run so far, this one included."""
        passed = 0
        for fault in self._faults:
            if fault["tool"] != tool:
                continue
            passed += fault.get("times", 1)
            if calls[tool] <= passed:
                return str(fault["error"])
        return None

    def serve(self, call: ToolCall) -> Any:
        """Carries out a call. A request, or a write that appends nothing, has only its entry in the trace."""
        tool = call.tool
        if tool.appends:
            self.append(tool.resource, call.arguments)
        if tool.lookup is None:
            return None
        if tool.lookup.if_absent and tool.resource not in self._listed:
            raise ToolError(tool.lookup.if_absent)
        key = key_of(call.arguments, tool.lookup.by)
        if tool.lookup.if_malformed and (tool.id, key) in self._spoilt:
            raise ToolError(tool.lookup.if_malformed)
        found = self._indexes[tool.resource][tool.lookup.by].get(key, [])
        if tool.lookup.not_found is None:
            return self._list(tool.id, tool.lookup, key, found)
        if not found:
            raise ToolError(tool.lookup.not_found)
        return found[0]

    def append(self, resource: str, record: Mapping[str, Any], is_cleared: bool = False) -> None:
        """A cleared record is one that counts as written, though no tool wrote it."""
        shape = self._shape.part("properties", resource, "items")
        if shape:
            tidied, problems = shape.read(dict(record))
        else:
            tidied, problems = dict(record), []
        if problems:
            raise ToolError("TOOL_BAD_ARGUMENTS")
        if not self._keeps_writes:
            return
        with self._lock:
            if is_cleared:
                self._cleared.add(id(tidied))
            self._index(resource, tidied)

    def holds(self, resource: str, fields: Mapping[str, Any]) -> bool:
        """Whether a record has the same `record_key` as these fields."""
        return record_key(self._pack, resource, fields) in self._held.get(resource, ())

    def reserve(self, approval_id: str, claim: Mapping[str, Any]) -> bool:
        with self._lock:
            approval = self._approvals.get(approval_id)
            if approval is None or not covers(approval, self._pack.toolset.without_covered(claim)):
                return False
            if self._keeps_writes:
                approval["used"] = True
            return True

    def _load(self, data: Any) -> None:
        problems = shipped_schema("records").problems(data)
        if problems:
            raise InputError(*problems)
        given = {name: data[name] for name in data if name not in (_APPROVALS, _FAULTS)}
        lists = read_lists(self._pack, self._shape, given)
        self._listed = frozenset(lists.sound)
        self._approvals = _read_approvals(self._shape, list(data.get(_APPROVALS, ())))
        self._faults: list[Mapping[str, Any]] = list(data.get(_FAULTS, ()))
        lookups = [(tool, tool.lookup) for tool in self._pack.toolset.tools.values() if tool.lookup]
        for tool, lookup in lookups:
            self._indexes.setdefault(tool.resource, {})[lookup.by] = {}
        for resource in self._indexes:
            self._held[resource] = set()
            for record in lists.sound.get(resource, ()):
                self._index(resource, record)
        self.set_aside += [self._placed(each.problem) for each in lists.malformed]
        for tool, lookup in lookups:
            malformed = [each.record for each in lists.malformed if each.resource == tool.resource]
            self._spoilt.update((tool.id, key_of(record, lookup.by)) for record in malformed)
            if lookup.not_found:
                self._find_rivals(tool, lookup)

    def _find_rivals(self, tool: Tool, lookup: Lookup) -> None:
        """A tool that gives one record must not have to choose between two that differ."""
        for key, found in self._indexes[tool.resource][lookup.by].items():
            if all(record == found[0] for record in found):
                continue
            named = ", ".join(f"{name} {value}" for name, value in zip(lookup.by, key, strict=True))
            message = f"{len(found)} different records have {named}"
            problem = Problem("duplicate_id", message, "keep one of them", field=tool.resource)
            if lookup.if_malformed is None:
                raise InputError(problem)
            self.set_aside.append(self._placed(problem))
            self._spoilt.add((tool.id, key))

    def _placed(self, problem: Problem) -> Problem:
        if self._file:
            return problem.in_file(self._file)
        return problem

    def _index(self, resource: str, record: Record) -> None:
        if resource not in self._indexes:
            return
        self._held[resource].add(record_key(self._pack, resource, record))
        for names, index in self._indexes[resource].items():
            index.setdefault(key_of(record, names), []).append(record)

    def _list(self, tool: str, lookup: Lookup, key: Key, found: list[Record]) -> list[Record]:
        """Records are only ever added, so what was served before is the start of what is there now."""
        if not found:
            return []
        served = self._served.get((tool, key)) or Found((), lookup.id_field)
        if len(served) < len(found):
            served = served.grown(found[len(served) :], self._cleared)
            self._served[tool, key] = served
        return served


def _read_approvals(records: Shape, entries: list[Any]) -> dict[str, Record]:
    """A contract may describe `approvals` too, so that their fields are tidied as the input's are."""
    described = records.part("properties", _APPROVALS)
    if described:
        entries = described.tidied(entries)
    listed, problems = Shape({"items": {"properties": {"amount": {"format": "decimal"}}}}).read(entries)
    problems = [replace(problem, field=_APPROVALS + problem.field) for problem in problems]
    approvals: dict[str, Record] = {}
    for index, entry in enumerate(listed):
        if approvals.setdefault(entry["approvalId"], entry) is not entry:
            message = f"the approval `{entry['approvalId']}` is listed twice"
            problems.append(Problem("duplicate_id", message, "keep one entry", field=f"{_APPROVALS}[{index}]"))
    if problems:
        raise InputError(*problems)
    return approvals
