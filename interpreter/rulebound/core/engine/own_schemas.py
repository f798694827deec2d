"""The contract of a pack that names its own input and result schemas."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, ClassVar

from rulebound.core.documents.shape import Shape
from rulebound.core.documents.wording import split_wording
from rulebound.core.engine.broker import ToolError
from rulebound.core.engine.results import Result
from rulebound.core.engine.run import RuleError, Run
from rulebound.core.engine.stages import authorize, call, clear, decide, derive, respond, scan
from rulebound.core.engine.values import plain
from rulebound.core.expressions import NULL, EvaluationError, Type, object_of, type_of, union
from rulebound.core.pack.contract_kind import ContractKind
from rulebound.core.pack.folder import CONTRACTS, Layout
from rulebound.core.pack.model import Envelope, OnError, Stage, Summary, ToolLimits
from rulebound.core.pack.pipeline import Basics, PipelineReader, StageKind, null_unless
from rulebound.core.pack.reader import Place, Reader
from rulebound.diagnostics import InputError

_WRITTEN = union(type_of("ok"), type_of("error"), NULL)


@dataclass(frozen=True)
class OwnSchemas:
    input: Shape
    result: Shape
    records: Shape | None

    name: ClassVar[str] = "own"
    limits: ClassVar[ToolLimits] = ToolLimits()
    envelope: ClassVar[type[Result]] = Result

    @property
    def input_type(self) -> Type:
        return self.input.type

    def begin(self, run: Run, given: Any) -> Mapping[str, Any]:
        run["input"], problems = self.input.read(given)
        if problems:
            raise InputError(*problems)
        return {}

    def finish(self, run: Run) -> dict[str, Any]:
        response = run.response or {}
        problems = self.result.problems(response)
        if problems:
            stage = run.pack.stages_by_kind["respond"][0]
            raise RuleError(stage.id, f"the result breaks the pack's contract: {problems[0]}")
        return response | {"toolTrace": run.broker.trace}

    def fail(self, run: Run) -> dict[str, Any]:
        on_error = run.pack.on_error
        response = plain(dict(on_error.then))
        run["writes"] = _writes(run)
        with suppress(EvaluationError, RuleError, ToolError):
            if on_error.request:
                run["request"] = _request(on_error.request, run)
            refined = response | {name: plain(value.evaluate(run)) for name, value in on_error.values.items()}
            if not self.result.problems(refined):
                response = refined
        return {**response, "toolTrace": run.broker.trace}

    def label(self, result: Envelope) -> str:
        return str(result["gate"]["rule"])

    def summarise(self, result: Envelope) -> Summary:
        """Every field is part of the decision, except those that the schema marks as wording."""
        fields = {name: value for name, value in result["run"].items() if name != "toolTrace"}
        parts = split_wording(fields, self.result)
        return Summary(decision=parts.rest, wording=parts.wording, aspects={"rest": result["run"]})

    def examples(self) -> Iterable[tuple[str, Any]]:
        return ()


def _writes(run: Run) -> dict[str, str | None]:
    """By write tool, how its last call ended. None if no call reached it."""
    tried = {entry["tool"]: entry["status"] for entry in run.broker.trace if entry["status"] != "refused"}
    return {tool.id: tried.get(tool.id) for tool in run.pack.toolset.tools.values() if tool.permission == "write"}


def _request(stage: Stage, run: Run) -> Any:
    if stage.when and not stage.when.evaluate(run):
        return None
    return stage.prepare(run.pack)[stage.id](run)


def _read_contract(reader: Reader) -> OwnSchemas:
    place = reader.file("pack")["contract"]
    known = {name: document for name, document in reader.documents.items() if name.startswith(f"{CONTRACTS}/")}
    shapes = {}
    for part, file in place.fields().items():
        if not file.refers_to(known, "schema file", CONTRACTS):
            continue
        document = known[file.value]
        if document.name not in reader.faulty and isinstance(document.data, dict):
            shapes[part] = Shape(document.data)
    if shapes.keys() >= {"input", "result", *place.fields()}:
        return OwnSchemas(shapes["input"], shapes["result"], shapes.get("records"))
    if not reader.problems:
        place.error("bad_contract", "each of these files must hold a JSON Schema", "start it with `type: object`")
    reader.unreadable.add(CONTRACTS)
    # Schemas that allow anything, so that the rest of the pack can still be checked.
    return OwnSchemas(Shape({}), Shape({}), None)


def _read_on_error(pipeline: PipelineReader, place: Place) -> OnError:
    result = pipeline.contract.result
    writes = {tool.id: _WRITTEN for tool in pipeline.toolset.tools.values() if tool.permission == "write"}
    pipeline.names = pipeline.names.adding({"writes": object_of(writes)})
    for problem in result.problems(place.value["then"]):
        place["then"].error("bad_result", f"this is not a valid result: {problem.field} {problem.message}")
    request = None
    if place["request"]:
        request = _read_request(pipeline, place["request"])
    return OnError(place.value["then"], respond.read_fields(place["values"], pipeline.names, result), request)


def _read_request(pipeline: PipelineReader, place: Place) -> Stage | None:
    when = pipeline.names.condition(place["when"])
    read = call.read(pipeline, place, Basics(id="request", kind="call", description="", when=when, lazy=False))
    tool = pipeline.toolset.tools.get(place.get("tool"))
    if tool and tool.permission != "request":
        message = "after an error a run may only ask for a person"
        place["tool"].error("bad_tool", message, "name a tool with `permission: request`")
    pipeline.names = pipeline.names.adding({"request": null_unless(when, read.type or NULL)})
    return read.stage


OWN_SCHEMAS = ContractKind(
    name=None,
    layout=Layout(folders=(CONTRACTS,)),
    read=_read_contract,
    read_on_error=_read_on_error,
    stages={
        "scan": StageKind(scan.read),
        "call": StageKind(call.read),
        "derive": StageKind(derive.read),
        "decide": StageKind(decide.read),
        "authorize": StageKind(authorize.read),
        "clear": StageKind(clear.read),
        "respond": StageKind(respond.read),
    },
)
