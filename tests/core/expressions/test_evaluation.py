import decimal
from decimal import Decimal
from itertools import product
from types import MappingProxyType

import pytest

from rulebound.core.expressions import EvaluationError, ExpressionError, Scope, compile_condition, compile_expression

DATA = {
    "rate": Decimal("0.02"),
    "nothing": None,
    "nan": float("nan"),
    "huge": Decimal("1e999999"),
    "mixed": [Decimal("0.3"), 0.1, 2],
    "rows": [{"id": "a", "n": 1}, {"id": "b", "n": Decimal("2.0")}, {"id": "c", "n": 2}, None],
    "frozen": MappingProxyType({"items": (1, 2)}),
}


def run(source):
    return compile_expression(source).evaluate(Scope(DATA))


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("rate == `0.02`", True),
        ("[rate] == `[0.02]`", True),
        ("`[1]` == `[true]`", False),
        ("`0.10000000000000000001` > `0.1`", True),
        ("'2026-01-09' < '2026-01-10'", True),
        ("nothing || 'default'", "default"),
        ("@.rate", Decimal("0.02")),
        ("frozen.items[-1]", 2),
        ("contains(mixed, `0.3`)", True),
        ("contains(`[1]`, `true`)", False),
        ("sum(mixed)", Decimal("2.4")),
        ("sum(`[0.1, 0.2]`)", Decimal("0.3")),
        ("sum(`[]`)", 0),
        ("avg(mixed)", Decimal("0.8")),
        ("sort(mixed)", [0.1, Decimal("0.3"), 2]),
        ("[min(mixed), max(mixed)]", [0.1, 2]),
        ("abs(decimal('-1.000000000000000000000000000001'))", Decimal("1.000000000000000000000000000001")),
        ("to_string(mixed)", "[0.3,0.1,2]"),
        ("to_number(rate)", Decimal("0.02")),
        ("[to_number('1.10'), to_number('7'), to_number('NaN')]", [Decimal("1.10"), 7, None]),
        ("`35.70` > multiply('35.00', add(`1`, rate))", False),
        ("add(`0.1`, '0.2', `1`)", Decimal("1.3")),
        ("subtract('5000.01', `5000`)", Decimal("0.01")),
        ("divide(`100`, `0.1`)", Decimal("1000")),
        ("divide(`2`, `3`)", Decimal("0." + "6" * 33 + "7")),
        ("round(`2.675`, `2`)", Decimal("2.68")),
        ("[fixed('-0.125', `2`), fixed('-0.001', `2`), fixed('1e3', `0`)]", ["-0.13", "0.00", "1000"]),
        ("fixed(`1e-300`, `8`)", "0.00000000"),
        ("days_between('2024-03-01', '2024-02-01')", -29),
        ("lookup(rows, 'n', `2`).id", "b"),
        ("lookup(rows, 'n', `true`)", None),
        ("select(rows, 'n', `2`)[*].id", ["b", "c"]),
        ("if(rate > `0`, 'yes', divide(`1`, `0`))", "yes"),
        ("[lower('Ab'), upper('Ab')]", ["ab", "AB"]),
        (r"replace('甲 1-2', '[\s-]+', '\1')", r"甲\11\12"),
        ("replace('ab', 'x*', '-')", "-a-b-"),
        ("translate('1O0l', 'Ol', '01')", "1001"),
        ("[substring('abcd', `1`), substring('abcd', `0`, `-1`)]", ["bcd", "abc"]),
        ("concat('a', `1`, rate, `1e-7`)", "a10.020.0000001"),
        ("distinct([rate, `0.02`, `1`, `true`, [rate], `[0.02]`])", [Decimal("0.02"), 1, True, [Decimal("0.02")]]),
    ],
)
def test_values(source, expected):
    assert repr(run(source)) == repr(expected)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("nothing < `1`", "cannot compare null with a number"),
        ("rate < '1'", "cannot compare a number with a string"),
        ("nan < `1`", "NaN"),
        ("!nothing", "needs true or false"),
        ("rows[?n]", "a filter on `n` needs true or false"),
        ("if(rate, `1`, `2`)", "needs true or false"),
        ("absent", "`absent` has no value"),
        ("decimal('NaN')", "is not a number"),
        ("decimal('1,000')", "is not a number"),
        ("decimal('1e999999')", "must be finite"),
        ("decimal('1e99999999999999999999999')", "must be finite"),
        ("decimal(nan)", "must be finite"),
        ("ceil(huge)", "must be finite"),
        ("to_string(huge)", "must be finite"),
        ("multiply('1e60', '1e60')", "must be finite"),
        ("add('1e99', '1e-300')", "200 digits"),
        ("add(`1`, `true`)", "but got a boolean"),
        ("divide(`1`, '0.0')", "zero"),
        ("round(`1`, `21`)", "from 0 to 20"),
        ("substring('a', `0.5`)", "whole number"),
        ("days_between('2026-02-30', '2026-03-01')", "not a date"),
        ("translate('a', 'ab', 'c')", "2 characters"),
        ("sort([rate, 'a'])", "only numbers or only strings"),
    ],
)
def test_failures(source, message):
    with pytest.raises(EvaluationError, match=message):
        run(source)


def test_the_hosts_decimal_context_changes_nothing():
    with decimal.localcontext(prec=2, rounding=decimal.ROUND_DOWN):
        assert run("fixed(sum([multiply('1234.565', `1`), abs(decimal('-100.1'))]), `2`)") == "1334.67"


@pytest.mark.parametrize(
    "source",
    [
        "rate" + " | [@, @]" * 40,
        "rate" + " | {a: @, b: @}" * 40,
        "mixed" + " | [*].[@, @][]" * 40,
        "'ab'" + " | join(@, [@, @])" * 40,
        "'ab'" + " | concat(@, @)" * 40,
        "'ab'" + " | replace(@, '.', @)" * 40,
        "'\"'" + " | to_string(to_array(@))" * 40,
        "length(map(&" * 12 + "@" + ", `[1,2,3,4,5,6,7,8,9]`))" * 12,
        "rate" + " | [@]" * 100,
    ],
    ids=lambda source: source[:28],
)
def test_runaway_expressions_are_stopped(source):
    with pytest.raises(EvaluationError, match=r"steps|levels deep"):
        run(source)


def test_each_evaluation_has_its_own_allowance():
    count = compile_expression("length(items)").evaluate
    assert [count(Scope(items=[0] * 600_000)) for _ in range(2)] == [600_000, 600_000]


def test_changing_a_result_does_not_change_the_rule():
    evaluate = compile_expression('`{"a": []}`').evaluate
    evaluate(Scope())["a"].append(1)
    assert evaluate(Scope()) == {"a": []}


@pytest.mark.parametrize(
    ("source", "seen"),
    [
        ("a.x < a.y", {"a.x": 1, "a.y": 2}),
        ("a.x > `5` && a.y > `0`", {"a.x": 1}),
        ("a.x > `5` || !off || a.y > `0`", {"a.x": 1, "off": False}),
        ("if(off, a.x, a.y) == `2`", {"off": False, "a.y": 2}),
        ("length(items[?x > `0`]) == `1`", {"items": [{"x": 3}]}),
        ("a.gone.deeper == `null`", {"a.gone.deeper": None}),
    ],
)
def test_only_conditions_record_what_they_really_read(source, seen):
    scope = Scope(a={"x": 1, "y": 2}, off=False, items=[{"x": 3}])
    expected = compile_expression(source).evaluate(scope)
    assert scope.seen == {}
    assert compile_condition(source).evaluate(scope) is expected
    assert scope.seen == seen


@pytest.mark.parametrize("source", ["rate", "nothing", "rate > `0` && rate", "nothing && rate > `0`"])
def test_a_condition_must_be_boolean(source):
    with pytest.raises(EvaluationError, match="needs true or false"):
        compile_condition(source).evaluate(Scope(DATA))


def test_specialised_comparisons_agree_with_the_general_one():
    def outcome(source, scope):
        try:
            return compile_condition(source).evaluate(scope)
        except EvaluationError as error:
            return str(error)

    literals = {"`0`": 0, "`1`": 1, "`0.1`": 0.1, "'a'": "a", "`true`": True, "`null`": None, "`[1]`": [1]}
    values = [*literals.values(), False, Decimal("0.1"), float("nan"), "", {}, [True]]
    for left, symbol, (text, right) in product(values, ["==", "!=", "<", "<=", ">", ">="], literals.items()):
        scope = Scope(a=left, b=right)
        expected = outcome(f"not_null(a) {symbol} not_null(b)", scope)
        assert outcome(f"a {symbol} b", scope) == outcome(f"a {symbol} {text}", scope) == expected


@pytest.mark.parametrize("error", [KeyError("x"), ValueError("x"), EvaluationError("x"), RecursionError()])
@pytest.mark.parametrize("source", ["lazy", "lazy.a > `1`", "add(lazy, `1`) > `1`", "upper(message('m')) == 'a'"])
def test_a_scopes_own_exceptions_pass_through(source, error):
    class Failing(Scope):
        def __missing__(self, name):
            raise error

        message = __missing__

    with pytest.raises(type(error)) as caught:
        compile_condition(source).evaluate(Failing())
    assert caught.value is error


def test_names_paths_and_messages():
    expression = compile_expression("if(a.b > c, {k: message('one')}, d.e[?f].g | h) || map(&i, j)")
    assert expression.names == {"a", "c", "d", "j"}
    assert expression.paths == {"a.b", "c", "d.e", "j"}
    assert expression.messages == {"one"}


def test_added_functions_are_not_standard():
    with pytest.raises(ExpressionError, match="no function `add`"):
        compile_expression("add(a, b)", strict=False)
