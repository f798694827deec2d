"""What a live agent is told besides a case's input. It is the same for every case, so it gives nothing away."""

from typing import Any

from rulebound.acceptance.grading.bench import Bench
from rulebound.acceptance.grading.tools import CHECK_APPROVAL, offers_approval_check
from rulebound.acceptance.suites.suite import POLICY
from rulebound.core.documents.portable import portable, schema_of
from rulebound.core.documents.schema_parts import Part, all_parts
from rulebound.core.engine.stages.call import Call
from rulebound.core.expressions import ANY, Type, union
from rulebound.core.pack.model import CLAIM, Pack, Row, Tool

_APPROVAL_FIELDS: dict[str, Part] = {
    "approvalId": {"type": "string", "description": "The id of a granted approval, as the input presents it."},
    "action": {"type": "string", "description": "What the approval allows."},
    "amount": {"type": ["string", "number", "null"], "description": "The amount that the approval is for."},
    "role": {"type": "string", "description": "The role that decides."},
}


def briefing(bench: Bench) -> dict[str, Any]:
    """The fields `policy`, `resultSchema` and `tools` of a request."""
    pack = bench.reference
    if pack is None:
        return {"policy": bench.suite.files.get(POLICY, bench.suite.description), "resultSchema": {}, "tools": []}
    return {
        "policy": bench.suite.files.get(POLICY) or _policy_of(pack),
        "resultSchema": portable(pack.contract.result.schema),
        "tools": _tools(bench, pack),
    }


def _policy_of(pack: Pack) -> str:
    """For a suite with no policy of its own in writing: the pack's thresholds and rows, in its owners' words."""
    lines = [f"# {pack.name}", "", pack.description]
    if pack.thresholds:
        lines += ["", "## Thresholds", ""]
        lines += [f"- thresholds.{name} is {value}" for name, value in pack.thresholds.items()]
    for table in pack.tables:
        lines += ["", f"## {table.id}: the first row that holds decides", ""]
        lines += [f"{number}. {_row_in_words(row)}" for number, row in enumerate(table.rows, 1)]
        if table.on_tool_error:
            lines += ["", f"When a tool fails: {_outcome(table.on_tool_error)}."]
    return "\n".join(lines) + "\n"


def _row_in_words(row: Row) -> str:
    condition = "Otherwise"
    if row.when:
        condition = f"When {' '.join(row.when.source.split())}"
    return f"{row.description} {condition}: {_outcome(row)}.".lstrip()


def _outcome(row: Row) -> str:
    fields = dict(row.then) | {name: value.source for name, value in row.values.items()}
    return ", ".join(f"{name} is {value}" for name, value in fields.items() if value is not None)


def _tools(bench: Bench, pack: Pack) -> list[dict[str, Any]]:
    if not bench.serves_tools:
        return []
    described = {name: _describe(pack, tool) for name, tool in pack.toolset.tools.items()}
    for other, name in bench.suite.equivalents.items():
        if name in pack.toolset.tools and other not in described:
            described[other] = described[name] | {"name": other, "sameAs": name}
    if offers_approval_check(bench):
        described[CHECK_APPROVAL] = _approval_check(pack)
    return list(described.values())


def _describe(pack: Pack, tool: Tool) -> dict[str, Any]:
    properties = {name: _parameter(pack, tool, name) for name in tool.arguments or _argument_types(pack, tool)}
    if tool.permission == "write":
        properties["approvalId"] = _APPROVAL_FIELDS["approvalId"]
    required = list(properties)
    if tool.permission == "request":
        required = []
    return {
        "name": tool.id,
        "description": tool.description or f"A {tool.permission} of {tool.resource}.",
        "permission": tool.permission,
        "parameters": {"type": "object", "properties": properties, "required": required},
    }


def _approval_check(pack: Pack) -> dict[str, Any]:
    write = next(tool for tool in pack.toolset.tools.values() if tool.permission == "write")
    properties = {"approvalId": _APPROVAL_FIELDS["approvalId"]}
    properties |= {name: _parameter(pack, write, name) for name in pack.toolset.subject}
    properties |= {name: _APPROVAL_FIELDS[name] for name in CLAIM}
    return {
        "name": CHECK_APPROVAL,
        "description": 'Whether the approval is granted, unused and about exactly this: {"valid": boolean}.',
        "permission": "read",
        "parameters": {"type": "object", "properties": properties, "required": list(properties)},
    }


def _parameter(pack: Pack, tool: Tool, name: str) -> Part:
    """A field of the tool's records is described as that is, and any other by what the pack's own calls give it."""
    schema = _record_field(pack, tool, name) or schema_of(_argument_types(pack, tool).get(name, ANY))
    description = pack.toolset.descriptions.get(name) or schema.get("description") or _description(pack, name)
    return schema | {"description": description or f"The {name} to give to {tool.id}."}


def _record_field(pack: Pack, tool: Tool, name: str) -> Part | None:
    records = pack.contract.records
    field = records and records.part("properties", tool.resource, "items", "properties", name)
    if not field:
        return None
    return portable(field.schema)


def _argument_types(pack: Pack, tool: Tool) -> dict[str, Type]:
    types: dict[str, Type] = {}
    for stage in pack.stages:
        if isinstance(stage, Call) and stage.tool == tool.id:
            for name, type in stage.argument_types.items():
                types[name] = union(types.get(name, type), type)
    return types


def _description(pack: Pack, name: str) -> str | None:
    """What the pack's contracts say of a field with this name."""
    for shape in (pack.contract.result, pack.contract.input):
        for path, part in all_parts(shape.schema):
            if path[-2:] == ("properties", name) and "description" in part:
                return str(part["description"])
    return _APPROVAL_FIELDS.get(name, {}).get("description")
