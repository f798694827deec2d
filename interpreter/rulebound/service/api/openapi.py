"""The OpenAPI document, with a path for each served pack that shows that pack's own contract."""

from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from pydantic.json_schema import models_json_schema

from rulebound.core.documents.schema_parts import relocated
from rulebound.core.engine.results import Result, TracedCall
from rulebound.core.pack.model import Pack
from rulebound.knowledge.input import KnowledgeAgentProductionInput
from rulebound.knowledge.model import is_knowledge
from rulebound.knowledge.results import KnowledgeResult
from rulebound.service.api.guard import RUNS
from rulebound.service.api.problems import ProblemDetails, documented
from rulebound.service.service import Service

_SCHEMAS = "#/components/schemas/"
_MODELS = (KnowledgeAgentProductionInput, KnowledgeResult, Result, TracedCall, ProblemDetails)
_HEADERS = {
    "Rulebound-Run": "The run's id in the log.",
    "Rulebound-Review": "The ids of what the run added to the review queue, separated by commas. They are committed.",
}


def describe(app: FastAPI, service: Service) -> dict[str, Any]:
    """Made afresh each time, since a release can change a contract."""
    routes = get_openapi(title=app.title, version=app.version, summary=app.summary, routes=app.routes)
    _, models = models_json_schema([(model, "validation") for model in _MODELS], ref_template=_SCHEMAS + "{model}")
    schemas = routes.get("components", {}).get("schemas", {}) | models["$defs"]
    runs = {
        RUNS + name: {"post": _operation(deployment.runner.pack, schemas)}
        for name, deployment in service.deployments.items()
    }
    components = {"schemas": schemas, "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}}
    return routes | {"paths": runs | routes["paths"], "components": components, "security": [{"token": []}]}


def _operation(pack: Pack, schemas: dict[str, Any]) -> dict[str, Any]:
    """Adds the schemas that it refers to."""
    given: dict[str, Any] = {"$ref": _SCHEMAS + "KnowledgeAgentProductionInput"}
    result: dict[str, Any] = {"$ref": _SCHEMAS + "KnowledgeResult"}
    if not is_knowledge(pack):
        given = _add(schemas, f"{pack.name}.input", pack.contract.input.schema)
        run = _add(schemas, f"{pack.name}.run", pack.contract.result.schema)
        trace = {"type": "array", "items": {"$ref": _SCHEMAS + "TracedCall"}}
        added = schemas[f"{pack.name}.run"]
        added["properties"] = added.get("properties", {}) | {"toolTrace": trace}
        result = {
            "allOf": [{"$ref": _SCHEMAS + "Result"}],
            "properties": {"run": run},
        }
    examples = {preset.id: {"summary": preset.label, "value": dict(preset.input)} for preset in pack.presets}
    headers = {name: {"description": text, "schema": {"type": "string"}} for name, text in _HEADERS.items()}
    answered = {"description": "The result.", "headers": headers, "content": {"application/json": {"schema": result}}}
    return {
        "tags": ["runs"],
        "operationId": "run_" + pack.name.replace("-", "_"),
        "summary": f"Run {pack.name}",
        "description": pack.description,
        "parameters": _parameters(pack),
        "requestBody": {"required": True, "content": {"application/json": {"schema": given, "examples": examples}}},
        "responses": {"200": answered, **documented(400, 409, 413, 415, 422)},
    }


def _parameters(pack: Pack) -> list[dict[str, Any]]:
    headers = {"Rulebound-Reference": "Your own name for the case. The log, the queue and the webhook show it."}
    if not is_knowledge(pack):
        headers["Idempotency-Key"] = "The same request with the same key gets its first reply, and is not run again."
    schema = {"type": "string"}
    return [{"name": name, "in": "header", "description": text, "schema": schema} for name, text in headers.items()]


def _add(schemas: dict[str, Any], name: str, schema: dict[str, Any]) -> dict[str, Any]:
    """An owner's schema refers to its own parts from its own root, which is now inside this document."""
    schemas[name] = relocated(schema, _SCHEMAS + name)
    return {"$ref": _SCHEMAS + name}
