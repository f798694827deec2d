"""Generated expressions: the library is the oracle for both modes, and nothing may crash in any mode."""

import operator
import random
from contextlib import suppress
from decimal import Decimal

import jmespath
import pytest
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

from rulebound.core.expressions import (
    ANY,
    EvaluationError,
    ExpressionError,
    Scope,
    compile_condition,
    compile_expression,
    compile_template,
    paths,
    type_of,
)
from rulebound.core.expressions.functions import STANDARD, STRICT

ATOMS = ["a", "b", "c", "a", "b", "a.b", "`2`", "`2.5`", "'x'", "''", "`null`", "`true`", "`[3, 2]`", "`[]`"]
SHAPES = [
    *[
        "§.a",
        "§[0]",
        "§[-1]",
        "§[1:]",
        "§[::-1].a",
        "§[*]",
        "§[*].b",
        "§[]",
        "§[].a",
        "§.*",
        "§.*.a",
        "§[?§]",
        "§[?§].a",
    ],
    *["(§)", "!§", "§ | §", "§ | [@]", "§ || §", "§ && §", "[§, §]", "{a: §, b: §}", "§.[a, b]"],
    *[f"§ {symbol} §" for symbol in ("==", "!=", "<", "<=", ">", ">=")],
]
# 0 and 1 are left out: inside lists, the library takes them for false and true.
SCALARS = [None, True, False, 2, -3, 2.5, "", "x", "7"]
AWKWARD = [0, float("nan"), float("inf"), 10**5000, Decimal("sNaN"), Decimal("1e999999"), Decimal("0.1"), "\ud800"]


def calls(functions):
    forms = {"value": "§", "&expression": "&§", "literal": "'x'"}
    return [f"{name}({', '.join(forms[each.form] for each in f.parameters)})" for name, f in functions.items()]


def expression(rng, shapes, depth):
    if depth == 0:
        return rng.choice(ATOMS)
    first, *rest = rng.choice(shapes).split("§")
    return first + "".join(expression(rng, shapes, rng.randrange(depth)) + part for part in rest)


def value(rng, scalars, depth):
    shape = rng.randrange(3) if depth else 0
    if shape == 1:
        return [value(rng, scalars, depth - 1) for _ in range(rng.randrange(4))]
    return document(rng, scalars, depth - 1) if shape else rng.choice(scalars)


def document(rng, scalars, depth=2):
    return {name: value(rng, scalars, depth) for name in "abc"}


def test_standard_mode_agrees_with_the_library():
    rng, shapes, answered = random.Random(1), SHAPES * 2 + calls(STANDARD), 0
    for _ in range(6000):
        source, data = expression(rng, shapes, 4), document(rng, SCALARS)
        try:
            expected = repr(jmespath.search(source, data))
        except TypeError:  # The library's own crash, as on ordering a string against a number.
            continue
        except ValueError:
            expected = "error"
        try:
            found = repr(compile_expression(source, strict=False).evaluate(data))
        except (ExpressionError, EvaluationError):
            found = "error"
        assert found == expected, (source, data)
        answered += expected not in ("error", "None")
    assert answered > 1500


SYMBOLS = ["==", "!=", "<", "<=", ">", ">="]
OPPOSITES = dict(
    zip(SYMBOLS, [operator.ne, operator.eq, operator.ge, operator.gt, operator.le, operator.lt], strict=True)
)
LITERALS = ["`2`", "`2.5`", "`0`", "`1`", "'x'", "''", "`null`", "`true`", "`false`", "`[3, 2]`"]
OPERANDS = [*SCALARS, 0, 1, 2.0, [], [3, 2], {}, {"b": 2}]
# What strict mode refuses, where the library gives null or takes any value for true or false.
REFUSALS = ("cannot compare", "needs true or false")


def library_answer(source, data):
    try:
        return jmespath.search(source, data)
    except TypeError:  # The library's own crash, as on ordering a string against a number.
        return None


def compare_strictly(sources):
    """Each comparison, on every pair of operands. Where the library has no answer, strict mode must refuse."""
    for source in sources:
        compiled = [compile_expression(source), compile_condition(source)]
        rights = OPERANDS if source.endswith(" c") else [None]
        for data in ({"a": {"b": left}, "c": right} for left in OPERANDS for right in rights):
            expected = library_answer(source, data)
            for each in compiled:
                try:
                    found = each.evaluate(Scope(data))
                except EvaluationError:
                    found = None
                assert found is expected, (source, data)


@pytest.mark.parametrize("symbol", SYMBOLS)
def test_strict_comparisons_agree_with_the_library(symbol):
    compare_strictly(f"a.b {symbol} {right}" for right in [*LITERALS, "c"])


@pytest.mark.parametrize("right", ["`2`", "'x'", "c"])
@pytest.mark.parametrize("symbol", SYMBOLS)
def test_an_inverted_fast_comparison_is_caught(monkeypatch, symbol, right):
    # Only paths.py sees the inverted operator: the general comparison stays right.
    monkeypatch.setattr(paths, "OPERATORS", paths.OPERATORS | {symbol: OPPOSITES[symbol]})
    with pytest.raises(AssertionError):
        compare_strictly([f"a.b {symbol} {right}"])


def compare_generated_strictly(count):
    """Gives the number of expressions that had an answer other than null."""
    rng, answered = random.Random(2), 0
    shapes = SHAPES + [f"§ {symbol} §" for symbol in SYMBOLS]
    for _ in range(count):
        source = expression(rng, shapes, rng.randrange(1, 4))
        data = document(rng, SCALARS, rng.randrange(3))
        try:
            found = compile_expression(source).evaluate(Scope(data))
        except ExpressionError:  # Strict mode refuses some forms that mislead, such as `!a.b`.
            continue
        except EvaluationError as error:
            refusal = str(error)
        else:
            assert repr(found) == repr(jmespath.search(source, data)), (source, data)
            answered += found is not None
            continue
        assert any(words in refusal for words in REFUSALS), (source, data)
    return answered


def test_strict_mode_agrees_with_the_library():
    assert compare_generated_strictly(3000) > 600


def test_generated_expressions_reach_the_fast_comparisons(monkeypatch):
    monkeypatch.setattr(paths, "OPERATORS", OPPOSITES)
    with pytest.raises(AssertionError):
        compare_generated_strictly(3000)


def exercise(source, data):
    with suppress(ExpressionError, EvaluationError):
        compile_expression(source, strict=False).evaluate(data)
    for compile, text in [
        (compile_expression, source),
        (compile_condition, source),
        (compile_template, source),
        (compile_template, "{{ " + source + " }}"),
    ]:
        with suppress(ExpressionError, EvaluationError):
            compile(text).evaluate(Scope(data))
        for types in (type_of(data).fields, dict.fromkeys(data, ANY)):
            try:
                compile(text).check(types)
            except ExpressionError as error:
                assert 0 <= error.offset <= len(text)
                assert error.message


FUZZ = settings(max_examples=400, deadline=None, database=None, suppress_health_check=list(HealthCheck))
PIECES = [*ATOMS, *"[](){}.,:|&!@*?<>='\"`\\-0 ＝“", "[?", "{{", "}}", "&&", "==", "and", "if(", "map(&", "1e9"]


@seed(1)
@FUZZ
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=10).map("".join))
def test_any_text_raises_only_our_errors(source):
    exercise(source, {"a": [{"b": 1}], "b": "x", "c": None})


@seed(1)
@FUZZ
@given(st.integers(0, 2**32))
def test_any_expression_on_any_data_raises_only_our_errors(number):
    rng = random.Random(number)
    exercise(expression(rng, SHAPES + calls(STRICT), 3), document(rng, SCALARS + AWKWARD, rng.randrange(3)))
