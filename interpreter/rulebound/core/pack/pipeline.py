"""Reads pipeline.yaml: one small function per stage kind, each adding the names that later stages may use."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from rulebound.core.expressions import (
    ANY,
    BOOLEAN,
    NULL,
    STRING,
    Expression,
    Type,
    array_of,
    item_type,
    object_of,
    type_of,
    union,
)
from rulebound.core.pack import model
from rulebound.core.pack.compiling import Names
from rulebound.core.pack.gates import read_table
from rulebound.core.pack.reader import Place
from rulebound.core.pack.result_values import check_result_values
from rulebound.core.pack.vocabulary import read_regex
from rulebound.diagnostics import did_you_mean
from rulebound.files.limits import MAX_NAMES
from rulebound.knowledge.pack import pipeline as knowledge

CLAIM = ("action", "amount", "role")
TOOL_ERRORS = "toolErrors"

_SCAN = object_of({"matched": BOOLEAN, "patterns": array_of(STRING)})
_STATUS = union(*map(type_of, ("ok", "error", "refused")))
_EFFECT = object_of({"status": _STATUS, "error": union(STRING, NULL)})
_WRITTEN = union(*map(type_of, ("ok", "error", None)))
_ERROR = object_of({"rule": STRING, "message": STRING})


@dataclass
class PipelineReader:
    """Holds the names that exist so far, while the stages are read in order."""

    names: Names
    toolset: model.Toolset
    contract: model.Contract | None
    is_knowledge: bool

    def read(self, file: Place) -> tuple[tuple[model.Stage, ...], model.OnError | None]:
        self.names = start = self.names.adding({TOOL_ERRORS: array_of(STRING)})
        entries = file["stages"].items()
        if sum(1 + len(entry["values"].fields()) for entry in entries) > MAX_NAMES:
            message = f"the pipeline has more than the limit of {MAX_NAMES:,} stages and named values"
            file["stages"].error("too_large", message, "split it into several packs", key=True)
            return (), None
        stages = tuple(file.reader.by_id(entries, "stage", self._stage).values())
        if not file.is_faulty:
            _check_whole(file, self.is_knowledge)
        writes = {tool.id: _WRITTEN for tool in self.toolset.tools.values() if tool.permission == "write"}
        self.names = start.adding({"error": _ERROR} | ({} if self.is_knowledge else {"writes": object_of(writes)}))
        with file.tolerant():
            return stages, self._on_error(file["onError"])
        return stages, None

    def _stage(self, entry: Place) -> model.Stage | None:
        when, before = self.names.condition(entry["when"]), self.names
        with entry.tolerant():
            kind = entry.value["kind"]
            common = {"id": entry.value["id"], "kind": kind, "description": entry.get("description", "")}
            stage, type_ = _KINDS[kind](self, entry, common | {"when": when, "lazy": entry.get("lazy", False)})
            if type_ is not None:
                self.names = self.names.declare(entry["id"], entry.get("id"), union(type_, NULL) if when else type_)
            return stage
        # What a broken stage would have added may be anything: its users are not to blame.
        added = [name for name in (entry.get("id"), *entry["values"].fields()) if isinstance(name, str)]
        self.names = before.adding(dict.fromkeys(added, ANY))
        return None

    def _on_error(self, place: Place) -> model.OnError:
        request = None
        if self.is_knowledge:
            knowledge.check_on_error(place, self.names)
        elif self.contract:
            for problem in self.contract.result.problems(place.value["then"]):
                place["then"].error("bad_result", f"this is not a valid result: {problem.field} {problem.message}")
        if place["request"]:
            when = self.names.condition(place["request"]["when"])
            common = {"id": "request", "kind": "call", "description": "", "when": when, "lazy": False}
            request, type_ = _call(self, place["request"], common)
            tool = self.toolset.tools.get(request.tool)
            if tool and tool.permission != "request":
                message = "after an error a run may only ask for a person"
                place["request"]["tool"].error("bad_tool", message, "name a tool with `permission: request`")
            self.names = self.names.adding({"request": union(type_, NULL) if when else type_})
        return model.OnError(place.value["then"], self.result_fields(place["values"]), request)

    def result_fields(self, place: Place) -> dict[str, Expression]:
        fields = self.names.values(place)[0]
        if self.contract:
            # A tool may fail with any code, which would hide the codes that the rules add to the same list.
            types = {**self.names.types, TOOL_ERRORS: array_of(replace(STRING, values=frozenset()))}
            check_result_values(place, fields, types, self.contract.result)
        return fields


_Common = dict[str, Any]
_Read = tuple[model.Stage | None, Type | None]


def _scan(pipeline: PipelineReader, entry: Place, common: _Common) -> _Read:
    _needs_file(entry, "injection")
    return model.Scan(**common, text=pipeline.names.value(entry["text"], "string")[0]), _SCAN


def _classify(pipeline: PipelineReader, entry: Place, common: _Common) -> _Read:
    _needs_file(entry, "intents")
    settings = {re.sub("(?=[A-Z])", "_", name).lower(): value for name, value in entry.get("settings", {}).items()}
    return model.Classify(**common, settings=settings), knowledge.ranking_type(entry.reader)


def _expand(pipeline: PipelineReader, entry: Place, common: _Common) -> _Read:
    for place in entry["tools"].fields().values():
        place.refers_to(pipeline.toolset.tools, "tool", "tools")
    if not entry.is_faulty and len(entry.get("tools")) > pipeline.toolset.budget > 0:
        entry["tools"].error("over_budget", "these reads exceed the call budget", "raise `budget` in tools.yaml")
    stage = model.Expand(
        **common,
        facts_tool=entry["tools"].value["facts"],
        links_tool=entry["tools"].get("links"),
        sources_tool=entry["tools"].value["sources"],
        min_relevance=pipeline.names.value(entry["minRelevance"], "number")[0],
        max_facts=entry.value["maxFacts"],
        follow=frozenset(entry.get("follow", ())),
        code_patterns=tuple(read_regex(place, has_group=True) for place in entry["codePatterns"].items()),
    )
    return stage, knowledge.evidence_type(entry.reader)


def _call(pipeline: PipelineReader, entry: Place, common: _Common) -> tuple[model.Call, Type]:
    arguments = pipeline.names.values(entry["arguments"])[0]
    stage = model.Call(
        **common, tool=entry.value["tool"], arguments=arguments, tolerate=frozenset(entry.get("tolerate", ()))
    )
    if not entry["tool"].refers_to(pipeline.toolset.tools, "tool", "tools"):
        return stage, ANY
    tool = pipeline.toolset.tools[stage.tool]
    if tool.arguments is not None:
        _check_keys(entry["arguments"], tool.arguments, tool.arguments, f"argument of `{tool.id}`")
    if tool.permission != "read":
        if stage.lazy:
            entry["lazy"].error("bad_stage", f"a {tool.permission} cannot wait until it is used", "remove `lazy`")
        return stage, _EFFECT
    returned = tool.returns.type if tool.returns else ANY
    return stage, union(returned, NULL) if stage.tolerate else returned


def _derive(pipeline: PipelineReader, entry: Place, common: _Common) -> _Read:
    names, types = pipeline.names, {}
    if entry["each"]:
        each, listed = names.value(entry["each"], "array")
        names = names.declare(entry["as"], entry.value["as"], item_type(listed) or ANY)
        where = names.condition(entry["where"])
    values = {}
    for name, place in entry["values"].fields().items():
        values[name], types[name] = names.value(place)
        names = names.declare(place, name, union(types[name], NULL) if common["when"] else types[name], key=True)
    if not entry["each"]:
        pipeline.names = names
        return model.Derive(**common, values=values), None
    stage = model.DeriveEach(**common, each=each, item=entry.value["as"], where=where, values=values)
    return stage, array_of(object_of(types)) if values else listed


def _decide(pipeline: PipelineReader, entry: Place, common: _Common) -> _Read:
    tables = {place.get("id"): place for place in entry.reader.entries("gates", "tables") if place["id"]}
    if entry["table"].refers_to(tables, "table", "gates"):
        place = tables[entry.get("table")]
        with place.tolerant():
            table, outcome = read_table(place, pipeline.names)
            return model.Decide(**common, table=table), outcome
    return None, ANY


def _authorize(pipeline: PipelineReader, entry: Place, common: _Common) -> _Read:
    fields = (*pipeline.toolset.subject, *CLAIM)
    if "tools" not in entry.reader.unreadable:
        _check_keys(entry["claim"], fields, fields, "part of an approval")
    approval_id = pipeline.names.value(entry["approvalId"], "string")[0]
    stage = model.Authorize(**common, approval_id=approval_id, claim=pipeline.names.values(entry["claim"])[0])
    return stage, object_of({"valid": BOOLEAN})


def _respond(pipeline: PipelineReader, entry: Place, common: _Common) -> _Read:
    if pipeline.is_knowledge:
        knowledge.check_wording(entry, pipeline.names)
        return model.Respond(**common), None
    if pipeline.contract:
        result = pipeline.contract.result.resolve(pipeline.contract.result.schema)
        known = result.get("properties") or entry["fields"].fields()
        _check_keys(entry["fields"], known, result.get("required", ()), "field of the result")
    return model.RespondWith(**common, fields=pipeline.result_fields(entry["fields"])), None


def _remember(pipeline: PipelineReader, entry: Place, common: _Common) -> _Read:
    _needs_file(entry, "memory")
    return model.Remember(**common), object_of({"feedback": STRING})


_KINDS: dict[str, Callable[[PipelineReader, Place, _Common], _Read]] = {
    "scan": _scan,
    "classify": _classify,
    "expand": _expand,
    "call": _call,
    "derive": _derive,
    "decide": _decide,
    "authorize": _authorize,
    "respond": _respond,
    "remember": _remember,
}


def _needs_file(entry: Place, kind: str) -> None:
    if not entry.reader.has(kind):
        name = "intents/*.yaml" if kind == "intents" else f"{kind}.yaml"
        entry["kind"].error("missing_file", f"this stage needs {name}", "add the file, or remove the stage")


def _check_keys(place: Place, known: Any, required: Any, noun: str) -> None:
    given = place.fields()
    unknown = [name for name in given if name not in known]
    for name in unknown:
        given[name].error("unknown_key", f"`{name}` is no {noun}", did_you_mean(name, known), key=True)
    if not unknown and (missing := [f"`{name}`" for name in required if name not in given]):
        place.error("missing_key", f"missing {noun}: {', '.join(missing)}", "add it here", key=True)


def _check_whole(file: Place, is_knowledge: bool) -> None:
    entries = file["stages"].items()
    kinds = [entry.get("kind") for entry in entries]
    if kinds.count("respond") != 1 or "decide" not in kinds[: kinds.index("respond")]:
        message = "a pipeline needs exactly one `respond` stage, with a `decide` stage before it"
        file["stages"].error("bad_pipeline", message, "add the stage that is missing", key=True)
    elif is_knowledge:
        knowledge.check_order(file["stages"])
    for entry in entries:
        if entry.get("kind") in (("authorize",) if is_knowledge else knowledge.ONLY_KINDS):
            message = f"a pack with this contract cannot have a `{entry.get('kind')}` stage"
            entry["kind"].error("bad_stage", message, "remove the stage, or change `contract` in pack.yaml")
