"""Turns a tree into closures, with one builder for each kind of node."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from rulebound.core.expressions import functions, paths
from rulebound.core.expressions.errors import EvaluationError, ExpressionError
from rulebound.core.expressions.limits import (
    CHARACTERS_PER_STEP,
    LISTS,
    OBJECTS,
    Evaluate,
    metered,
    spend,
    spend_on_text,
    spend_on_whole,
)
from rulebound.core.expressions.syntax import Node
from rulebound.core.expressions.values import boolean, comparison, describe, kind_of, to_text, truthy

# These take a fixed number of steps, so an expression made only of them needs no meter.
_CHEAP = frozenset({"literal", "field", "index", "current", "chain", "compare", "and", "or", "not"})
_NEEDS_WHOLE_VALUE = frozenset({"current", "index", "slice", "flatten", "values", "filter", "project"})


@dataclass(frozen=True)
class Context:
    """How to compile a node. `root` says that the current value is the `Scope`; the sets collect what is read."""

    strict: bool
    root: bool
    record: bool = False
    paths: set[tuple[str, ...]] = field(default_factory=set)
    messages: set[str] = field(default_factory=set)

    @property
    def inside(self) -> Context:
        return replace(self, root=False)

    @property
    def in_scope(self) -> bool:
        return self.strict and self.root

    def reads(self, node: Node) -> tuple[str, ...]:
        self.paths.add(node.path)
        return node.path


def compile_tree(tree: Node, context: Context, *, condition: bool = False) -> Evaluate:
    if condition:
        evaluate = _test(tree, context, "a condition")
    else:
        evaluate = _build(tree, context)
    if all(node.kind in _CHEAP for node in tree.walk()):
        return evaluate
    # With steps of their own, messages that include one another would multiply the limit.
    return metered(evaluate, shared=tree.kind == "template")


def _build(node: Node, context: Context) -> Evaluate:
    if context.in_scope and node.kind in _NEEDS_WHOLE_VALUE:
        fix = "start with the name of a value; to make a list of numbers, put each in backticks"
        raise ExpressionError("bare-root", "`@`, `*` and `[…]` have nothing to work on here", fix, node.offset)
    return _BUILDERS[node.kind](node, context)


def _is_boolean(node: Node) -> bool:
    """Whether, in strict mode, the node can give nothing but true or false."""
    if node.kind in ("and", "or"):
        return all(map(_is_boolean, node.children))
    return node.kind in ("compare", "not")


def _test(node: Node, context: Context, user: str) -> Evaluate:
    """A closure that gives true or false."""
    evaluate = _build(node, context)
    if not context.strict:
        return lambda value: truthy(evaluate(value))
    if _is_boolean(node):
        return evaluate
    if node.is_path:
        user = f"{user} on `{'.'.join(node.path)}`"

    def test(value: Any) -> Any:
        result = evaluate(value)
        if result is True or result is False:
            return result
        return boolean(result, user)

    return test


def _cost(body: Node) -> int:
    """The steps that one pass through a loop's body takes, apart from loops and calls inside it."""
    nodes = list(body.walk())
    literals = json.dumps([node.value for node in nodes if node.kind == "literal"], default=str)
    return len(nodes) + len(literals) // CHARACTERS_PER_STEP


def _literal(node: Node, context: Context) -> Evaluate:
    literal = node.value
    if isinstance(literal, list | dict):
        # A caller that changes a result must not change the rule.
        return lambda _: _copy(literal)
    return lambda _: literal


def _copy(value: Any) -> Any:
    if isinstance(value, list):
        spend(len(value))
        return [_copy(item) for item in value]
    if isinstance(value, dict):
        return {name: _copy(item) for name, item in value.items()}
    return value


def _field(node: Node, context: Context) -> Evaluate:
    if context.root:
        path = context.reads(node)
        if context.strict:
            return paths.read_path(path, record=context.record)
    name = node.value
    return lambda value: value.get(name) if isinstance(value, OBJECTS) else None


def _chain(node: Node, context: Context) -> Evaluate:
    if context.root and node.path:
        path = context.reads(node)
        if context.strict:
            return _in_turn(paths.read_path(path, record=context.record), node.steps[len(path) :], context)
        context = context.inside
    return _in_turn(_build(node.steps[0], context), node.steps[1:], context)


def _in_turn(first: Evaluate, later: tuple[Node, ...], context: Context) -> Evaluate:
    steps = [first, *(_build(step, context.inside) for step in later)]

    def run(value: Any) -> Any:
        for step in steps:
            value = step(value)
        return value

    if later:
        return run
    return first


def _index(node: Node, context: Context) -> Evaluate:
    index = node.value
    return lambda value: value[index] if isinstance(value, LISTS) and -len(value) <= index < len(value) else None


def _over_list(operation: Evaluate, cost: int = 1) -> Evaluate:
    def run(value: Any) -> Any:
        if not isinstance(value, LISTS):
            return None
        spend(len(value) * cost)
        return operation(value)

    return run


def _flatten(items: Any) -> list[Any]:
    return [part for item in items for part in (item if isinstance(item, LISTS) else (item,))]


def _filter(node: Node, context: Context) -> Evaluate:
    keep = _test(node.children[0], context.inside, "a filter")
    return _over_list(lambda items: [item for item in items if keep(item)], _cost(node.children[0]))


def _project(node: Node, context: Context) -> Evaluate:
    body = _build(node.children[0], context.inside)
    return _over_list(lambda items: [each for each in map(body, items) if each is not None], _cost(node.children[0]))


def _collection(node: Node, context: Context) -> Evaluate:
    parts, names = [_build(child, context) for child in node.children], node.value

    def run(value: Any) -> Any:
        if value is None:
            return None
        items = [part(value) for part in parts]
        result: Any = items
        if names is not None:
            result = dict(zip(names, items, strict=True))
        spend_on_whole(result)
        return result

    return run


def _compare(node: Node, context: Context) -> Evaluate:
    (left, right), symbol = node.children, node.value
    if context.in_scope and left.is_path:
        if right.kind == "literal":
            return paths.compare_with_literal(context.reads(left), symbol, right.value, record=context.record)
        if right.is_path:
            return paths.compare_paths(context.reads(left), symbol, context.reads(right), record=context.record)
    first, second, compare = _build(left, context), _build(right, context), comparison(symbol, strict=context.strict)
    return lambda value: compare(first(value), second(value))


def _logic(node: Node, context: Context) -> Evaluate:
    *leading, last = [_build(child, context) for child in node.children]
    stop = node.kind == "or"
    carry_on = not stop
    if context.strict and len(leading) == 1 and _is_boolean(node.children[0]):
        first = leading[0]
        if stop:
            return lambda value: first(value) or last(value)
        return lambda value: first(value) and last(value)

    def run(value: Any) -> Any:
        for operand in leading:
            result = operand(value)
            if result is stop or (result is not carry_on and truthy(result) is stop):
                return result
        return last(value)

    return run


def _not(node: Node, context: Context) -> Evaluate:
    test = _test(node.children[0], context, "`!`")
    return lambda value: not test(value)


def _call(node: Node, context: Context) -> Evaluate:
    function = functions.resolve(node, strict=context.strict)
    name, run = node.value, function.run
    if run is None:
        if name == "if":
            return _if(node, context)
        return _message(node, context)
    parameters = function.parameters_for(len(node.children))
    arguments = [_argument(child, each.form, context) for child, each in zip(node.children, parameters, strict=True)]
    return lambda value: functions.apply(name, run, parameters, [argument(value) for argument in arguments])


def _argument(node: Node, form: str, context: Context) -> Evaluate:
    if form == "value":
        return _build(node, context)
    if form == "literal":
        prepared = _pattern(node)
    else:
        prepared = _per_item(node.children[0], context)
    return lambda _: prepared


def _per_item(body: Node, context: Context) -> Evaluate:
    evaluate, cost = _build(body, context.inside), _cost(body)

    def run(item: Any) -> Any:
        spend(cost)
        return evaluate(item)

    return run


def _pattern(node: Node) -> Any:
    import re2

    options = re2.Options()
    options.log_errors = False
    try:
        return re2.compile(node.value, options)
    except (re2.error, UnicodeError) as error:
        if isinstance(error.args[0], bytes):
            reason = error.args[0].decode(errors="replace")
        else:
            reason = "it is not Unicode"
        fix = "use RE2 syntax, which has no look-arounds or back-references"
        raise ExpressionError("bad-pattern", f"the pattern is not valid: {reason}", fix, node.offset) from None


def _if(node: Node, context: Context) -> Evaluate:
    test = _test(node.children[0], context, "`if`")
    yes, no = (_build(branch, context) for branch in node.children[1:])
    return lambda value: yes(value) if test(value) else no(value)


def _message(node: Node, context: Context) -> Evaluate:
    if not context.root:
        message = "`message` cannot be used after a dot or a pipe, or once for each item of a list"
        raise ExpressionError("misplaced-message", message, "move it to the outer expression", node.offset)
    id = node.children[0].value
    context.messages.add(id)
    return lambda scope: scope.message(id)


def _stray_reference(node: Node, context: Context) -> Evaluate:
    fix = "write `&&` for 'and'; a single `&` belongs only in `map`, `sort_by`, `min_by` and `max_by`"
    raise ExpressionError("syntax", "`&` is not expected here", fix, node.offset)


def _placeholder(node: Node, context: Context) -> Evaluate:
    evaluate, source = _build(node.children[0], context), node.value

    def run(scope: Any) -> str:
        value = evaluate(scope)
        if kind_of(value) not in ("string", "number", "boolean"):
            raise EvaluationError(f"the placeholder `{source}` is {describe(value)}, which cannot be put into text")
        text = to_text(value)
        spend_on_text(len(text))
        return text

    return run


def _template(node: Node, context: Context) -> Evaluate:
    parts = [_build(child, context) for child in node.children]
    cost = _cost(node)

    def run(scope: Any) -> str:
        spend(cost)
        return "".join([part(scope) for part in parts])

    return run


_BUILDERS: dict[str, Callable[[Node, Context], Evaluate]] = {
    "literal": _literal,
    "current": lambda node, context: lambda value: value,
    "field": _field,
    "chain": _chain,
    "index": _index,
    "slice": lambda node, context: _over_list(lambda items: list(items[node.value])),
    "flatten": lambda node, context: _over_list(_flatten),
    "values": lambda node, context: lambda value: list(value.values()) if isinstance(value, OBJECTS) else None,
    "filter": _filter,
    "project": _project,
    "list": _collection,
    "object": _collection,
    "compare": _compare,
    "and": _logic,
    "or": _logic,
    "not": _not,
    "call": _call,
    "expref": _stray_reference,
    "placeholder": _placeholder,
    "template": _template,
}
