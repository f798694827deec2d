from rulebound.core.documents.schema_types import type_from_schema
from rulebound.core.expressions import ANY, NULL, NUMBER, STRING, array_of, field_type, object_of, union


def test_properties_enums_and_maps():
    found = type_from_schema(
        {
            "type": "object",
            "required": ["kind", "counts", "format"],
            "properties": {
                "kind": {"enum": ["a", "b"]},
                "format": {"const": "v1"},
                "note": {"type": "string"},
                "counts": {"type": "object", "additionalProperties": {"type": "integer"}},
            },
        }
    )
    assert field_type(found, "kind").values == {"a", "b"}
    assert field_type(found, "format").values == {"v1"}
    assert field_type(found, "note") == union(STRING, NULL)
    assert field_type(field_type(found, "counts"), "anything") == union(NUMBER, NULL)
    assert field_type(found, "typo") is None


def test_references_may_be_recursive_missing_or_remote():
    children = {"type": "array", "items": {"$ref": "#/$defs/a~1b"}}
    node = {"properties": {"size": {"type": "number"}, "children": children}, "required": ["size", "children"]}
    found = type_from_schema({"$ref": "#/$defs/a~1b", "$defs": {"a/b": node}})
    assert found == object_of({"size": NUMBER, "children": array_of(ANY)})
    assert [type_from_schema({"$ref": each}) for each in ("#", "#/none", "other.json")] == [ANY] * 3


def test_combinators():
    parts = [{"properties": {name: {"type": "string"}}, "required": [name]} for name in "ab"]
    assert type_from_schema({"allOf": parts}) == object_of({"a": STRING, "b": STRING})
    assert type_from_schema({"anyOf": [{"type": "string"}, {"type": "null"}]}) == union(STRING, NULL)
    assert type_from_schema({**parts[0], "oneOf": [{"required": ["a"]}]}) == object_of({"a": STRING})
