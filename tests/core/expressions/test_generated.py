"""Generated expressions: the library is the oracle for standard mode, and nothing may crash in any mode."""

import random
from contextlib import suppress
from decimal import Decimal

import jmespath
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
