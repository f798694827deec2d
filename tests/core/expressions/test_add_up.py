from decimal import Decimal

import pytest

from rulebound.core.expressions import EvaluationError, ExpressionError, Scope, array_of, compile_expression, type_of

ADD_UP = compile_expression("add_up(lines, 'n', 'id', 'price')")


def test_items_that_agree_become_one_in_a_fixed_order():
    lines = [
        {"id": "B", "price": 2.5, "n": 0.1, "other": 1},
        {"id": "A", "price": 10, "n": 1},
        {"id": "B", "price": Decimal("2.50"), "n": 0.2},
        {"id": "A", "price": 9, "n": 1},
        {"price": 9, "n": 1},
    ]
    totals = [(each["id"], each["price"], each["n"]) for each in ADD_UP.evaluate(Scope(lines=lines))]
    assert totals == [(None, 9, 1), ("A", 9, 1), ("A", 10, 1), ("B", 2.5, Decimal("0.3"))]


@pytest.mark.parametrize(("item", "words"), [({}, "is null"), ({"n": 1, "id": []}, "group by `id`"), (1, "objects")])
def test_what_cannot_be_added_is_an_error(item, words):
    with pytest.raises(EvaluationError, match=words):
        ADD_UP.evaluate(Scope(lines=[item]))


@pytest.mark.parametrize("source", ["add_up(lines, 'n', 'idd')", "add_up(lines, 'n', 'id')[0].price"])
def test_a_field_that_the_items_lack_is_a_mistake(source):
    with pytest.raises(ExpressionError, match=r"idd|price"):
        compile_expression(source).check({"lines": array_of(type_of({"id": "A", "price": 1, "n": 1}))})
