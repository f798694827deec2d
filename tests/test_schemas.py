"""Run this module, `python -m tests.test_schemas`, to write the schemas that the pydantic models generate."""

import json

import pytest
from jsonschema import Draft202012Validator

from rulebound.core.engine.results import Result
from rulebound.files import shipped
from rulebound.knowledge.input import KnowledgeAgentProductionInput
from rulebound.knowledge.results import KnowledgeResult

GENERATED = {"knowledge-input": KnowledgeAgentProductionInput, "knowledge-result": KnowledgeResult, "result": Result}
SCHEMAS = sorted(shipped.SCHEMAS.glob("*.json"))


def generated(name):
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **GENERATED[name].model_json_schema()}
    return json.dumps(schema, ensure_ascii=False, indent=2) + "\n"


def undescribed(part, path=""):
    for key, value in part.items() if isinstance(part, dict) else enumerate(part) if isinstance(part, list) else ():
        if key == "properties":
            yield from (
                f"{path}/{name}" for name, field in value.items() if field is not True and "description" not in field
            )
        if key not in ("if", "not"):
            yield from undescribed(value, f"{path}/{key}")


@pytest.mark.parametrize("name", GENERATED)
def test_a_generated_schema_is_up_to_date(name):
    assert (shipped.SCHEMAS / f"{name}.schema.json").read_text("utf-8") == generated(name)


@pytest.mark.parametrize("path", SCHEMAS, ids=lambda path: path.name)
def test_a_schema_is_valid_and_describes_every_property(path):
    schema = json.loads(path.read_bytes())
    Draft202012Validator.check_schema(schema)
    assert list(undescribed(schema)) == []


def test_every_shipped_yaml_file_names_its_schema():
    files = [path for root in (shipped.RULES, shipped.SUITES) for path in root.rglob("*.yaml")]
    assert len(files) > 80
    for path in files:
        prefix, _, schema = path.read_text("utf-8").partition("\n")[0].partition("=")
        assert prefix == "# yaml-language-server: $schema", path
        assert schema.startswith("https://json-schema.org/") or (path.parent / schema).resolve() in SCHEMAS, path


if __name__ == "__main__":
    for name in GENERATED:
        (shipped.SCHEMAS / f"{name}.schema.json").write_text(generated(name), "utf-8", newline="\n")
