"""A pack as an agent sees it: its tool, what the agent may send, and how a refusal reads."""

from typing import Any

from mcp import types

from rulebound.core.documents.portable import portable
from rulebound.core.engine.results import TracedCall
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import RuleboundError
from rulebound.host.mcp_tools import tool_failure
from rulebound.knowledge.model import is_knowledge
from rulebound.service.api.problems import causes_of

INSTRUCTIONS = (
    "Each tool decides by fixed, reviewed rules, and `gate` says which one decided. Pass its answer on with its "
    "citations, and add nothing to it. Where it offers options, let the user choose, and send that option's `query`. "
    "No tool can approve anything: a person does that."
)

_REVIEWED = "reviewerApproved"


def describe(pack: Pack, *, is_read_only: bool) -> types.Tool:
    return types.Tool(
        name=pack.name,
        description=pack.description or f"Runs the rules of {pack.name}.",
        input_schema=_input_schema(pack),
        output_schema=_result_schema(pack),
        annotations=types.ToolAnnotations(read_only_hint=is_read_only),
    )


def _input_schema(pack: Pack) -> dict[str, Any]:
    schema = portable(pack.contract.input.schema)
    schema["type"] = "object"
    if is_knowledge(pack):
        feedback = schema["properties"]["feedback"]["anyOf"][0]
        feedback["description"] = "A correction of the intent. It waits for a reviewer."
        feedback["properties"].pop(_REVIEWED)
    return schema


def _result_schema(pack: Pack) -> dict[str, Any]:
    run = portable(pack.contract.result.schema)
    trace = {"description": "The tool calls made.", "type": "array", "items": portable(TracedCall.model_json_schema())}
    run["properties"] = run.get("properties", {}) | {"toolTrace": trace}
    schema = portable(pack.contract.envelope.model_json_schema())
    schema["properties"]["run"] = run
    return schema


def without_approval(pack: Pack, given: dict[str, Any]) -> dict[str, Any]:
    """An agent may propose a correction. It cannot vouch that a reviewer has seen it."""
    if not is_knowledge(pack) or not isinstance(given.get("feedback"), dict):
        return given
    return given | {"feedback": given["feedback"] | {_REVIEWED: False}}


def refused(error: RuleboundError) -> types.CallToolResult:
    """As a result and not a fault of the protocol, so that a model can read it and mend its call."""
    return tool_failure({"errors": [cause.model_dump() for cause in causes_of(error)]})
