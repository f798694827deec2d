"""Works out the type of an expression, and stops at the first mistake."""

from __future__ import annotations

from collections.abc import Callable

from rulebound.core.expressions import decimals, functions
from rulebound.core.expressions.errors import ExpressionError
from rulebound.core.expressions.syntax import Node
from rulebound.core.expressions.types import (
    ANY,
    BOOLEAN,
    KINDS,
    NULL,
    STRING,
    Type,
    array_of,
    field_type,
    item_type,
    manageable,
    member_type,
    object_of,
    type_of,
    union,
    without_null,
)
from rulebound.diagnostics import did_you_mean

_CONSTANTS = {"true": "true", "false": "false", "null": "null", "none": "null"}
_ORDERED = frozenset({"number", "string"})
_USE_DECIMAL = "write a number in backticks, like `5`, and turn a numeric string into one with `decimal(…)`"
_OUT_OF_REACH = (
    "a filter, `[*]`, `&` or `|` sees only its own item; write `select(list, 'field', value)` or `lookup(…)`"
)


class _UnknownName(ExpressionError):
    """A name that the current value lacks, though the root may have it."""

    def __init__(self, node: Node, current: Type) -> None:
        fix = did_you_mean(node.value, current.fields) or "remove it"
        super().__init__("unknown-path", f"there is no `{node.value}` here", fix, node.offset)
        self.name = node.value


def check(tree: Node, root: Type, *, condition: bool) -> Type:
    try:
        if condition:
            return infer_condition(tree, root)
        return infer(tree, root)
    except _UnknownName as error:
        fix = error.fix
        if error.name in root.fields:
            fix = _OUT_OF_REACH
        raise ExpressionError(error.code, error.message, fix, error.offset) from None


def infer(node: Node, current: Type) -> Type:
    return manageable(_RULES[node.kind](node, current))


def infer_condition(node: Node, current: Type) -> Type:
    """Each operand of `&&` and `||` is a condition too, since 0 would otherwise count as true."""
    if node.kind in ("and", "or"):
        for operand in node.children:
            infer_condition(operand, current)
        return BOOLEAN
    found = infer(node, current)
    if "boolean" not in found.kinds:
        fix = "compare it, as in x != `null` or length(x) > `0`; to negate a comparison, write `!(a == b)`"
        raise ExpressionError("not-boolean", f"{_name(node)} is {found}, but must be true or false", fix, node.offset)
    return BOOLEAN


def _name(node: Node) -> str:
    if node.is_path:
        return f"`{'.'.join(node.path)}`"
    return "this"


def _mismatch(node: Node, message: str, fix: str) -> ExpressionError:
    return ExpressionError("type-mismatch", message, fix, node.offset)


def _quoted_text(node: Node) -> ExpressionError:
    message = f'"{node.value}" in double quotes is the name of a field, not text'
    return ExpressionError("double-quotes", message, f"write '{node.value}' in single quotes", node.offset)


def _lone_field(node: Node, current: Type) -> Type:
    """A name on its own, which may have been meant as a constant or as text."""
    if node.value not in current.fields:
        constant = _CONSTANTS.get(node.value.lower())
        if constant and not node.quoted:
            message = f"without backticks, {node.value} is the name of a field"
            raise ExpressionError("bare-constant", message, f"write `{constant}` with its backticks", node.offset)
        if node.quoted and field_type(current, node.value) is None:
            raise _quoted_text(node)
    return _field(node, current, ())


def _field(node: Node, current: Type, before: tuple[Node, ...]) -> Type:
    found = field_type(current, node.value)
    if found is not None:
        if found.kinds:
            return found
        return ANY
    if not before:
        raise _UnknownName(node, current)
    owner = _name(Node("chain", node.offset, children=before))
    if "object" in current.kinds:
        message = f"{owner} has no field `{node.value}`"
        fix = did_you_mean(node.value, current.fields)
    else:
        message = f"{owner} is {current}, so it has no field `{node.value}`"
        if "array" in current.kinds:
            fix = f"write `[0].{node.value}` or `[*].{node.value}`"
        else:
            fix = "remove the field"
    raise ExpressionError("unknown-path", message, fix, node.offset)


def _chain(node: Node, current: Type) -> Type:
    first, second = node.steps[:2]
    if first.kind == "not" and second.kind in ("field", "filter", "flatten", "project", "values"):
        meant = Node("chain", node.offset, children=first.children[0].steps + node.steps[1:])
        fix = f"write `!({'.'.join(meant.path) if meant.is_path else '…'})`"
        raise ExpressionError(
            "negated-path", "`!` applies only to the first name, not the whole path", fix, node.offset
        )
    for position, step in enumerate(node.steps):
        if step.kind == "field":
            current = _field(step, current, node.steps[:position])
        else:
            current = infer(step, current)
    return current


def _items(node: Node, current: Type) -> Type:
    items = item_type(current)
    if items is None:
        raise _mismatch(node, f"`[…]` needs a list, but this is {current}", "use it on a list, or remove it")
    return items


def _list_step(node: Node, current: Type) -> Type:
    items = _items(node, current)
    if node.kind == "filter":
        infer_condition(node.children[0], items)
    elif node.kind == "project":
        items = without_null(infer(node.children[0], items))
    elif node.kind == "flatten":
        items = _flattened(items)
    if current.kinds == {"array"}:
        return array_of(items)
    return union(array_of(items), NULL)


def _flattened(items: Type) -> Type:
    inner = item_type(items)
    if inner is None:
        return items
    if items.kinds <= {"array", "null"}:
        return inner
    return ANY


def _values(node: Node, current: Type) -> Type:
    if "object" not in current.kinds:
        raise _mismatch(node, f"`*` needs an object, but this is {current}", "for a list, write `[*]`")
    return array_of(member_type(current))


def _collection(node: Node, current: Type) -> Type:
    parts = [infer(child, current) for child in node.children]
    if node.kind == "list":
        built = array_of(union(*parts))
    else:
        built = object_of(dict(zip(node.value, parts, strict=True)))
    if "null" in current.kinds:
        return union(built, NULL)
    return built


def _or(node: Node, current: Type) -> Type:
    *leading, last = [infer(child, current) for child in node.children]
    return union(*map(without_null, leading), last)


def _compare(node: Node, current: Type) -> Type:
    left, right = node.children
    first = infer(left, current)
    _refuse_unquoted_text(right, first, current)
    second = infer(right, current)
    if node.value in ("==", "!="):
        _can_equal(left, first, right, second)
    else:
        _can_order(node, first, second)
    return BOOLEAN


def _refuse_unquoted_text(node: Node, other: Type, current: Type) -> None:
    """Text that is compared with a value, but has the wrong quotes or none."""
    if node.kind != "field" or node.value in current.fields:
        return
    if node.quoted:
        raise _quoted_text(node)
    if node.value in (other.values or ()):
        message = f"without quotes, {node.value} is the name of a field"
        raise ExpressionError("unknown-path", message, f"write '{node.value}' in single quotes", node.offset)


def _can_order(node: Node, first: Type, second: Type) -> None:
    left, right = node.children
    if not first.kinds & second.kinds & _ORDERED:
        if first.kinds & _ORDERED and second.kinds & _ORDERED:
            fix = _USE_DECIMAL
        else:
            fix = "order two numbers or two strings"
        raise _mismatch(right, f"`{node.value}` cannot compare {first} with {second}", fix)
    for operand, found in ((left, first), (right, second)):
        _refuse_mixed(operand, found)
        if operand.kind == "literal" and isinstance(operand.value, str) and decimals.NUMERIC.fullmatch(operand.value):
            raise _mismatch(operand, "strings are ordered letter by letter, so '10' comes before '9'", _USE_DECIMAL)


def _refuse_mixed(node: Node, found: Type) -> None:
    if found.kinds >= _ORDERED and found.kinds != KINDS:
        raise _mismatch(node, f"{_name(node)} may be a string or a number", "wrap it in `decimal(…)`")


def _can_equal(left: Node, first: Type, right: Node, second: Type) -> None:
    one, other = first.kinds - {"null"}, second.kinds - {"null"}
    if one and other and not one & other:
        if one | other == _ORDERED:
            fix = _USE_DECIMAL
        else:
            fix = "compare values of the same type"
        raise _mismatch(right, f"{first} never equals {second}", fix)
    for node, found, opposite in ((right, second, first), (left, first, second)):
        if opposite.kinds - {"null"} == {"number"}:
            _refuse_mixed(node, found)
        if node.kind == "literal" and isinstance(node.value, str):
            _in_enum(node, node.value, opposite)


def _in_enum(node: Node, text: str, expected: Type) -> None:
    if expected.values is not None and text not in expected.values:
        fix = did_you_mean(text, expected.values)
        raise ExpressionError("unknown-value", f"the value can never be '{text}'", fix, node.offset)


def _call(node: Node, current: Type) -> Type:
    function = functions.resolve(node, strict=True)
    if node.value == "if":
        infer_condition(node.children[0], current)
        return union(*(infer(branch, current) for branch in node.children[1:]))
    types = [ANY if child.kind == "expref" else infer(child, current) for child in node.children]
    for position, parameter in enumerate(function.parameters_for(len(types))):
        child = node.children[position]
        if child.kind == "expref":
            # Every function that takes an expression takes two arguments, and the other is the list.
            types[position] = infer(child.children[0], item_type(types[1 - position]) or ANY)
        _accepts(node.value, parameter, child, types[position])
    if node.value == "contains":
        _contains(node, *types)
    elif node.value in ("lookup", "select", "select_alike", "select_similar"):
        _search(node, types[0], types[2])
    elif node.value == "add_up":
        return _added_up(node, types[0])
    if isinstance(function.gives, Type):
        return function.gives
    return function.gives(*types)


def _accepts(name: str, parameter: functions.Parameter, node: Node, found: Type) -> None:
    if not found.kinds & parameter.kinds:
        if "number" in parameter.kinds and "string" in found.kinds:
            fix = _USE_DECIMAL
        else:
            fix = f"give it {parameter}"
        raise _mismatch(node, f"`{name}` needs {parameter}, but {_name(node)} is {found}", fix)
    items = item_type(found) or ANY
    if parameter.items and (not items.kinds & parameter.items or (items.kinds >= _ORDERED and items.kinds != KINDS)):
        fix = "convert the items, as in `map(&decimal(@), list)` or `map(&to_string(@), list)`"
        raise _mismatch(node, f"`{name}` needs {parameter}, but an item here is {items}", fix)
    is_text = node.kind == "literal" and isinstance(node.value, str)
    if parameter is functions.NUMERIC and is_text and not decimals.NUMERIC.fullmatch(node.value.strip()):
        raise _mismatch(node, f"'{node.value}' is not a number", "write digits and a point only, like `1234.50`")


def _contains(call: Node, subject: Type, wanted: Type) -> None:
    collection, member = call.children
    if "string" in subject.kinds:
        if "array" not in subject.kinds and "string" not in wanted.kinds:
            raise _mismatch(member, f"a string never contains {wanted}", "look for text in 'single quotes'")
        return
    _can_equal(collection, item_type(subject) or ANY, member, wanted)
    listed = []
    if collection.kind == "literal":
        listed = [(collection, item) for item in collection.value]
    elif collection.kind == "list":
        listed = [(child, child.value) for child in collection.children if child.kind == "literal"]
    for node, item in listed:
        if isinstance(item, str) and member.kind != "literal":
            _in_enum(node, item, wanted)


def _search(call: Node, items: Type, wanted: Type) -> None:
    _, name, value = call.children
    if name.kind == "literal":
        _can_equal(Node("field", name.offset, name.value), _item_field(call, items, name), value, wanted)


def _added_up(call: Node, items: Type) -> Type:
    """The items keep only the fields that the call names."""
    names = call.children[1:]
    if any(name.kind != "literal" for name in names):
        return array_of(ANY)
    return array_of(object_of({name.value: _item_field(call, items, name) for name in names}))


def _item_field(call: Node, items: Type, name: Node) -> Type:
    item = item_type(items) or ANY
    found = field_type(item, name.value)
    if found is None:
        message = f"the items of {_name(call.children[0])} have no field `{name.value}`"
        raise ExpressionError("unknown-path", message, did_you_mean(name.value, item.fields), name.offset)
    return found


def _placeholder(node: Node, current: Type) -> Type:
    expression = node.children[0]
    found = infer(expression, current)
    if not found.kinds & {"string", "number", "boolean"}:
        if "array" in found.kinds:
            fix = "write `join(', ', list)`"
        else:
            fix = "name a string, a number or a boolean"
        raise _mismatch(expression, f"{_name(expression)} is {found}, which cannot be put into text", fix)
    return STRING


def _template(node: Node, current: Type) -> Type:
    parts = [infer(child, current) for child in node.children]
    if len(parts) == 1:
        return parts[0]
    return STRING


_RULES: dict[str, Callable[[Node, Type], Type]] = {
    "literal": lambda node, current: type_of(node.value),
    "current": lambda node, current: current,
    "field": _lone_field,
    "chain": _chain,
    "index": lambda node, current: union(_items(node, current), NULL),
    "slice": _list_step,
    "flatten": _list_step,
    "filter": _list_step,
    "project": _list_step,
    "values": _values,
    "list": _collection,
    "object": _collection,
    "compare": _compare,
    "and": lambda node, current: union(*(infer(child, current) for child in node.children)),
    "or": _or,
    "not": lambda node, current: infer_condition(node.children[0], current),
    "call": _call,
    "placeholder": _placeholder,
    "template": _template,
}
