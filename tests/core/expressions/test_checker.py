import pytest

from rulebound.core.expressions import (
    ANY,
    BOOLEAN,
    NULL,
    NUMBER,
    STRING,
    ExpressionError,
    array_of,
    compile_condition,
    compile_expression,
    object_of,
    type_of,
    union,
)

STATUS = union(type_of("open"), type_of("closed"))
ROW = object_of({"id": STRING, "size": NUMBER, "status": STATUS})
SCOPE = {
    "rank": object_of({"confidence": NUMBER, "clear": BOOLEAN}),
    "ok": BOOLEAN,
    "n": NUMBER,
    "text": STRING,
    "status": STATUS,
    "rows": array_of(ROW),
    "row": union(ROW, NULL),
    "money": union(STRING, NUMBER),
    "free": ANY,
}

# A § marks where the error must point.
MISTAKES = [
    ("rank.§confidnce < `0.5`", "unknown-path", "`confidence`"),
    ("§txet != 'x'", "unknown-path", "`text`"),
    ("rows.§id == 'x'", "unknown-path", "[*].id"),
    ("rows[?§sise > `1`] == `[]`", "unknown-path", "`size`"),
    ("rows[?id == §text] == `[]`", "unknown-path", "select("),
    ("max_by(rows, &§sise).id == 'a'", "unknown-path", "`size`"),
    ("lookup(rows, §'idd', text) == `null`", "unknown-path", "`id`"),
    ("status == §open", "unknown-path", "'open'"),
    ("ok == §true", "bare-constant", "`true`"),
    ("free[?a != §None] == `[]`", "bare-constant", "`null`"),
    ('text == §"x"', "double-quotes", "'x'"),
    ('free[?a == §"x"] == `[]`', "double-quotes", "'x'"),
    ('starts_with(text, §"x")', "double-quotes", "'x'"),
    ("n < §0.5", "bare-number", "`0.5`"),
    ("n < §.5", "bare-number", "`.5`"),
    ("n > §-1", "bare-number", "`-1`"),
    ("round(n, §2) > n", "bare-number", "`2`"),
    ("n < §`0,5`", "bad-literal", "0.5"),
    ("n < §`NaN`", "bad-literal", ""),
    ("n < §`1e999999`", "bad-literal", ""),
    ("§!rank.clear", "negated-path", "`!(rank.clear)`"),
    ("§n", "not-boolean", "compare"),
    ("§n && ok", "not-boolean", "compare"),
    ("!§text == 'x'", "not-boolean", "!(a == b)"),
    ("rows[?§size] == `[]`", "not-boolean", "compare"),
    ("if(§rows, ok, ok)", "not-boolean", "length"),
    ("n > §'5'", "type-mismatch", "backticks"),
    ("text == §`5`", "type-mismatch", "decimal"),
    ("text > §'5000'", "type-mismatch", "decimal"),
    ("§money > `5`", "type-mismatch", "decimal"),
    ("§money == `5`", "type-mismatch", "decimal"),
    ("ok == §'true'", "type-mismatch", "same type"),
    ("sum(§rows[*].id) > n", "type-mismatch", "map("),
    ("add(n, §'1,000') > n", "type-mismatch", "digits"),
    ("length(§n) > n", "type-mismatch", "a list"),
    ("status == §'clsoed'", "unknown-value", "`closed`"),
    ("§'opne' != row.status", "unknown-value", "`open`"),
    ("contains(['open', §'shut'], status)", "unknown-value", "`closed`"),
    ("contains(rows[*].status, §'opne')", "unknown-value", "`open`"),
    ("select(rows, 'status', §'opne') == `[]`", "unknown-value", "`open`"),
    ("n §= `1`", "unknown-operator", "`==`"),
    ("n §<> `1`", "unknown-operator", "`!=`"),
    ("n §=> `1`", "unknown-operator", "`>=`"),
    ("n §=== `1`", "unknown-operator", "`==`"),
    ("n §+ n > n", "unknown-operator", "add("),
    ("ok §& ok", "unknown-operator", "`&&`"),
    ("ok §and ok", "unknown-operator", "`&&`"),
    ("not_null(ok §OR ok)", "unknown-operator", "`||`"),
    ("§not ok", "unknown-operator", "!("),
    ("§not(ok)", "unknown-function", "!("),
    ("n §＞ `1`", "full-width", "`>`"),
    ("text == §“x”", "full-width", "`'`"),
    ("ok§\u3000&& ok", "full-width", "space"),
    ("text == §'x", "syntax", "closing"),
    ("ok &&§", "syntax", "finish"),
    ("§ ", "syntax", "write"),
    ("§lenght(rows) > n", "unknown-function", "`length`"),
    ("ok && §contains(rows)", "argument-count", "any value"),
    ("sort_by(rows, §id)", "wrong-argument", "`&`"),
    ("message(§text)", "wrong-argument", "quotes"),
    ("replace(text, §'(?=a)', '')", "bad-pattern", "RE2"),
    ("rows[*].[§message('a')]", "misplaced-message", "outer"),
    ("length(§@) > n", "bare-root", "name"),
    ("§*", "bare-root", "name"),
    ("(" * 64 + "§ok" + ")" * 64, "too-deep", "split"),
    ("a" * 4000 + "§a", "too-long", "split"),
]


@pytest.mark.parametrize(("marked", "code", "fix"), MISTAKES, ids=[row[0][:40] for row in MISTAKES])
def test_a_mistake_has_a_place_and_a_fix(marked, code, fix):
    with pytest.raises(ExpressionError) as caught:
        compile_condition(marked.replace("§", "")).check(SCOPE)
    assert (caught.value.code, caught.value.offset) == (code, marked.index("§"))
    assert fix in caught.value.fix


@pytest.mark.parametrize(
    "source",
    [
        "row != `null` && row.size > `1`",
        "!(rank.clear) || !ok",
        "free.a.b[0].c < n && free.x",
        "free[?\"a-b\" == 'x'] != `[]`",
        "decimal(money) == `5`",
        "text >= '2026-01-01'",
        "(row.status || 'none') == 'none'",
        "contains(text, 'anything') && upper(status) == 'OPEN'",
        "length(`[]`[?a > `1`]) == `0`",
        " || ".join(["ok"] * 300),
    ],
    ids=lambda source: source[:40],
)
def test_sound_conditions_pass(source):
    assert compile_condition(source).check(SCOPE) == BOOLEAN


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("rows[?size > `1`].id", array_of(STRING)),
        ("[rows, rows][].size", array_of(NUMBER)),
        ("row.size", union(NUMBER, NULL)),
        ("row.size || `0`", NUMBER),
        ("not_null(row.size, `0`)", NUMBER),
        ("lookup(rows, 'id', text)", union(ROW, NULL)),
        ("if(ok, 'open', 'closed')", STATUS),
        ("map(&{x: size}, rows)", array_of(object_of({"x": NUMBER}))),
        ("merge({a: n}, {b: ok})", object_of({"a": NUMBER, "b": BOOLEAN})),
        ("rank.*", array_of(union(NUMBER, BOOLEAN))),
    ],
)
def test_result_types(source, expected):
    assert compile_expression(source).check(SCOPE) == expected
