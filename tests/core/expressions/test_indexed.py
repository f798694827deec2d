import pytest

from rulebound.core.expressions import Scope, compile_expression
from rulebound.core.expressions.indexed import Indexed

ITEMS = [
    {"id": "AB-1"},
    {"id": "ａｂ\u3000\u20131"},
    {"id": "AB/1"},
    {"id": 1},
    {},
    "AB-1",
    {"id": "AB-1", "again": True},
]


@pytest.mark.parametrize("kind", [list, Indexed])
@pytest.mark.parametrize(
    ("source", "positions"),
    [
        ("select(items, 'id', 'AB-1')", [0, 6]),
        ("select(items, 'id', `1`)", [3]),
        ("select(items, 'id', '1')", []),
        ("select_alike(items, 'id', 'ab 1')", [0, 1, 6]),
    ],
)
def test_an_index_changes_no_result(kind, source, positions):
    evaluate, scope = compile_expression(source).evaluate, Scope(items=kind(ITEMS))
    evaluate(scope).clear()
    assert evaluate(scope) == [ITEMS[position] for position in positions]
