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


@pytest.mark.parametrize(
    ("one", "other", "is_similar"),
    [
        ("BILL-00088", "bill/88", True),
        ("0042-00000317", "42-317", True),
        ("KT/2026/0519", "KT20260519", True),
        ("A-000", "Ａ0", True),
        ("BILL-808", "BILL-88", False),
        ("BILL-880", "BILL-88", False),
        ("1-05", "0105", False),
    ],
)
def test_similar_texts_agree_as_typed_or_without_leading_zeros(one, other, is_similar):
    evaluate = compile_expression("select_similar(items, 'id', text)").evaluate
    assert bool(evaluate(Scope(items=[{"id": one}], text=other))) == is_similar
    assert bool(evaluate(Scope(items=[{"id": other}], text=one))) == is_similar


def test_a_list_finds_nothing_that_only_a_longer_one_has():
    shorter, longer = Indexed(ITEMS[:1]), Indexed(ITEMS)
    longer.go_on_from(shorter)
    evaluate = compile_expression("select(items, 'id', 'AB-1')").evaluate
    assert [len(evaluate(Scope(items=items))) for items in (shorter, longer, shorter)] == [1, 2, 1]
