import json
from decimal import Decimal

import pytest

from rulebound.core.documents.document import parse_yaml
from rulebound.core.documents.schema import check_schema
from rulebound.core.documents.shape import Shape
from rulebound.core.expressions import NUMBER, field_type
from tests.packs import write_files

MONEY = {"type": ["string", "number"], "format": "decimal", "minimum": 0}
TEXT = {"type": "string", "format": "decimal"}


def amount(schema, **beside):
    return {"type": "object", "required": ["amount"], "properties": {"amount": schema}, **beside}


def faults(shape, value):
    return [(problem.field, problem.code) for problem in shape.read(value)[1]]


@pytest.mark.parametrize(
    ("reference", "definitions"),
    [
        ("#/$defs/net%20amount", {"$defs": {"net amount": MONEY}}),
        ("#/$defs/net amount", {"$defs": {"net amount": MONEY}}),
        ("#/%24defs/100%25", {"$defs": {"100%": MONEY}}),
        ("#/$defs/金额", {"$defs": {"金额": MONEY}}),
        ("#/$defs/%E9%87%91", {"$defs": {"金": MONEY}}),
        ("#/$defs/a~1b~0c~01", {"$defs": {"a/b~c~1": MONEY}}),
        ("#/$defs/all/anyOf/1", {"$defs": {"all": {"anyOf": [{}, MONEY]}}}),
        ("#/definitions/010", {"definitions": {"010": MONEY}}),
        ("#/$defs/a", {"$defs": {"a": {"$ref": "#/$defs/b"}, "b": MONEY}}),
        ("#money", {"$defs": {"a/b c": MONEY | {"$anchor": "money"}}}),
        ("#money", {"$id": "https://example.com/a", "$defs": {"a": MONEY | {"$anchor": "money"}}}),
        ("#money", {"$id": "contracts/a.yaml", "$defs": {"a": MONEY | {"$anchor": "money"}}}),
    ],
)
def test_every_kind_of_reference_is_checked_typed_and_read_alike(reference, definitions):
    schema = {"required": ["row"], "properties": {"row": amount({"$ref": reference})}, **definitions}
    assert check_schema(parse_yaml(json.dumps(schema, ensure_ascii=False), "f"), ()) == []
    whole = Shape(schema)
    assert whole.read({"row": {"amount": "1.50"}}) == ({"row": {"amount": Decimal("1.5")}}, [])
    assert faults(whole, {"row": {"amount": -1}}) == [("row.amount", "out_of_range")]
    row = whole.part("properties", "row")
    assert field_type(row.type, "amount") == NUMBER
    assert faults(row, {"amount": -1}) == [("amount", "out_of_range")]


def test_a_part_keeps_its_references_to_the_rest_of_the_schema():
    row = amount({"$ref": "#/properties/total"})
    row["properties"]["inner"] = {"$ref": "#"}
    part = Shape({"properties": {"total": MONEY, "rows": {"items": row}}}).part("properties", "rows").part("items")
    assert faults(part, {"amount": "2", "inner": {"total": "-1"}}) == [("inner.total", "out_of_range")]


@pytest.mark.parametrize(
    "schema",
    [
        amount(TEXT),
        amount(TEXT | {"type": ["string", "null"]}),
        amount(TEXT | {"enum": ["45.00"]}),
        amount({"anyOf": [TEXT, {"type": "null"}]}),
        amount({"$ref": "#/$defs/a"}, **{"$defs": {"a": TEXT}}),
        amount({"$ref": "#/$defs/a", "format": "decimal"}, **{"$defs": {"a": {"type": "string"}}}),
    ],
)
def test_a_decimal_declared_as_text_is_read_as_a_number(schema):
    shape = Shape(schema)
    assert shape.read({"amount": "45.00"}) == ({"amount": Decimal(45)}, [])
    assert field_type(shape.type, "amount") == NUMBER


def test_a_decimal_declared_as_text_keeps_its_other_rules():
    shape = Shape(amount(TEXT | {"pattern": r"\.\d\d$", "maximum": 100}))
    assert faults(shape, {"amount": "45.5"}) == [("amount", "wrong_format")]
    assert faults(shape, {"amount": "100.01"}) == [("amount", "out_of_range")]
    assert faults(shape, {"amount": True}) == [("amount", "wrong_type")]
    assert faults(Shape(amount(TEXT)), {"amount": "lots"}) == [("amount", "bad_number")]


def test_a_result_declared_as_text_must_be_text():
    assert Shape(amount(TEXT)).problems({"amount": "45"}) == []
    assert [problem.code for problem in Shape(amount(TEXT)).problems({"amount": 45})] == ["wrong_type"]


def test_a_pack_with_an_escaped_reference_to_a_decimal_checks_and_runs(cli, tmp_path):
    schema = amount({"$ref": "#/$defs/net%20amount"}, **{"$defs": {"net amount": TEXT}})
    rows = [
        {"id": "small", "when": "input.amount < thresholds.limit", "then": {"outcome": "pay"}},
        {"id": "large", "then": {"outcome": "refuse"}},
    ]
    stages = [
        {"id": "verdict", "kind": "decide", "table": "t"},
        {"id": "result", "kind": "respond", "fields": {"outcome": "verdict.outcome"}},
    ]
    contract = {"input": "contracts/input.yaml", "result": "contracts/result.yaml"}
    files = {
        "pack.yaml": {"format": 1, "name": "refunds", "version": "1.0.0", "contract": contract},
        "pipeline.yaml": {"stages": stages, "onError": {"then": {"outcome": "error"}}},
        "gates.yaml": {"thresholds": {"limit": 10}, "tables": [{"id": "t", "rows": rows}]},
        "contracts/input.yaml": schema,
        "contracts/result.yaml": {"type": "object", "properties": {"outcome": {"type": "string"}}},
    }
    folder = write_files(tmp_path / "refunds", {name: json.dumps(data) for name, data in files.items()})
    inputs = tmp_path / "inputs.jsonl"
    inputs.write_text('{"amount": "9.99"}\n{"amount": "10.00"}\n')
    assert cli("check", folder).status == 0
    lines = cli("run", folder, inputs).out.splitlines()
    assert [json.loads(line)["run"]["outcome"] for line in lines] == ["pay", "refuse"]
