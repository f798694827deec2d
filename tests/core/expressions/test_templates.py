from decimal import Decimal

import pytest

from rulebound.core.expressions import EvaluationError, ExpressionError, Scope, compile_template, type_of

DATA = {"name": "{{ secret }}", "sum": Decimal("1.50"), "items": ["a", "b"], "none": None, "ok": True}


class Messages(Scope):
    def message(self, id):
        return f"<{id}>"


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("", ""),
        ("no {placeholder}} here", "no {placeholder}} here"),
        ("你好 {{name}}!", "你好 {{ secret }}!"),
        ("{{ sum }} {{ ok }} {{ fixed(sum, `0`) }}", "1.50 true 2"),
        ("{{ '{{' }}{{ join('}}', items) }}", "{{a}}b"),
        ("{{ {a: {b: sum}}.a.b }}", "1.50"),
        ("{{ none || message('empty') }}", "<empty>"),
    ],
)
def test_rendering(source, text):
    assert compile_template(source).evaluate(Messages(DATA)) == text


@pytest.mark.parametrize(
    "marked",
    ["Hi {{ §nmae }}", "{{ ok }} {{ §items }}", "a {{ §none }}", "a §{{ ok", "a {{ sum §+ sum }}", "§{% if ok %}"],
)
def test_offsets_point_into_the_template(marked):
    with pytest.raises(ExpressionError) as caught:
        compile_template(marked.replace("§", "")).check(type_of(DATA).fields)
    assert caught.value.offset == marked.index("§")


@pytest.mark.parametrize("name", ["none", "items"])
def test_only_plain_values_become_text(name):
    with pytest.raises(EvaluationError, match=f"placeholder `{name}`"):
        compile_template("{{ " + name + " }}").evaluate(Scope(DATA))


def test_what_a_template_reads():
    template = compile_template("{{ a.b }} {{ message('m') }}")
    assert (template.names, template.paths, template.messages) == ({"a"}, {"a.b"}, {"m"})
