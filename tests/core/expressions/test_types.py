from rulebound.core.expressions import (
    ANY,
    NULL,
    NUMBER,
    STRING,
    array_of,
    field_type,
    item_type,
    type_of,
    union,
)


def test_a_union_of_rows_is_an_enum_with_optional_fields():
    rows = union(type_of({"class": "a", "limit": 1}), type_of({"class": "b"}))
    assert field_type(rows, "class").values == {"a", "b"}
    assert field_type(rows, "limit").kinds == {"number", "null"}
    assert field_type(rows, "other") is None
    assert union(type_of("a"), STRING).values is None


def test_item_types():
    assert item_type(union(array_of(NUMBER), NULL)) == NUMBER
    assert item_type(union(type_of([]), array_of(NUMBER))) == NUMBER
    assert item_type(ANY) == item_type(type_of([])) == ANY
    assert item_type(STRING) is None
