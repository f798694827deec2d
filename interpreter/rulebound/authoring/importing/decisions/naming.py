"""Gives a table's rows their ids and its numbers their names. What an earlier version of it named keeps its name."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import count
from typing import NamedTuple

from rulebound.authoring.importing.decisions.headings import name_for
from rulebound.authoring.importing.decisions.model import Bound, Choice, DecisionTable, Rule, Span, Test
from rulebound.authoring.importing.names import ascii_slug, fingerprint

OTHERWISE = "otherwise"
NO_RULE = "no-rule"
_SHAPES = {(True, False): "high", (False, True): "low", (True, True): "middle"}
_MOST_WORDS = 3
_LAST_LATIN = 0x24F


class _Limit(NamedTuple):
    """Rows about the same kind of case share a number, so that `≤ 180` and `> 180` move together."""

    scope: tuple[str, ...]
    field: str
    value: Decimal


class _Place(NamedTuple):
    row: int
    field: str
    side: str


def named(table: DecisionTable, earlier: Sequence[Rule] = (), taken: Collection[str] = ()) -> DecisionTable:
    """`taken` has the ids and names that the owner uses for rows and thresholds of their own."""
    was = _earlier_rules(table.rules, earlier)
    ids = {NO_RULE, *taken, *(rule.id for rule in was.values())}
    names = _limit_names(table, was, taken)
    rules = []
    for index, rule in enumerate(table.rules):
        id = was[index].id if index in was else _free(_id_for(rule), ids, "-")
        ids.add(id)
        tests = {field: _with_names(test, index, field, names) for field, test in rule.tests.items()}
        rules.append(replace(rule, id=id, tests=tests))
    return replace(table, rules=tuple(rules))


def _earlier_rules(rules: Sequence[Rule], earlier: Sequence[Rule]) -> dict[int, Rule]:
    """What each row was, by its index: the row with its id or its conditions, or else one that differs in a number."""
    keys: list[Callable[[Rule], Hashable]] = [
        lambda rule: _id_for(rule) if rule.id else object(),
        lambda rule: frozenset(rule.tests.items()),
        lambda rule: (_shape(rule), frozenset(rule.outcome.items())),
        _shape,
        lambda rule: (_scope(rule), frozenset(rule.tests), frozenset(rule.outcome.items())),
        lambda rule: (frozenset(_bounds(rule)) or object(), frozenset(rule.outcome.items())),
    ]
    was: dict[int, Rule] = {}
    for key_of in keys:
        used = {rule.id for rule in was.values()}
        free = defaultdict(list)
        for rule in earlier:
            if rule.id not in used:
                free[key_of(rule)].append(rule)
        for index, rule in enumerate(rules):
            if index not in was and free[key_of(rule)]:
                was[index] = free[key_of(rule)].pop(0)
    return was


def _shape(rule: Rule) -> Hashable:
    """The row's conditions without their numbers."""
    return frozenset((field, test if isinstance(test, Choice) else _sides(test)) for field, test in rule.tests.items())


def _sides(span: Span) -> tuple[bool, bool]:
    return span.low is not None, span.high is not None


def _bounds(rule: Rule) -> Iterator[tuple[str, str, Bound]]:
    """The field, the side (`>` or `<`) and the bound."""
    for field, test in rule.tests.items():
        if isinstance(test, Span):
            yield from ((field, sign[0], bound) for sign, bound in test.comparisons())


def _scope(rule: Rule) -> tuple[str, ...]:
    choices = [test for test in rule.tests.values() if isinstance(test, Choice)]
    texts = [("other",) if test.negated else test.values for test in choices]
    return tuple(value for values in texts for value in values if isinstance(value, str))


def _id_for(rule: Rule) -> str:
    parts = []
    for field, test in rule.tests.items():
        words = "".join(f" {each}" if each.isupper() else each for each in field)
        if isinstance(test, Span):
            parts += [words, _SHAPES[_sides(test)]]
        elif isinstance(test.values[0], bool):
            parts += ["with" if test.values[0] else "without", words]
        elif isinstance(test.values[0], str):
            parts += ["not"] * test.negated + [str(value) for value in test.values[:_MOST_WORDS]]
        else:
            parts += [words, *["not"] * test.negated, *(f"{value:f}" for value in test.values[:_MOST_WORDS])]
    name = rule.id or " ".join(parts)
    if any(ord(each) > _LAST_LATIN for each in name if each.isalpha()):
        return f"rule-{fingerprint(name)}"
    return ascii_slug(name) or OTHERWISE


def _free(name: str, taken: Collection[str], joint: str = "") -> str:
    return next(each for each in (name if n == 1 else f"{name}{joint}{n}" for n in count(1)) if each not in taken)


def _limit_names(table: DecisionTable, was: dict[int, Rule], taken: Collection[str]) -> dict[_Place, str]:
    numbers = {column.field for column in table.inputs if column.kind == "number"}
    limits = {
        _Place(index, field, side): _Limit(_scope(rule), field, bound.value)
        for index, rule in enumerate(table.rules)
        for field, side, bound in _bounds(rule)
        if field in numbers
    }
    old = {_Place(index, field, side): bound for index, rule in was.items() for field, side, bound in _bounds(rule)}
    inherited = [place for place in limits if place in old and old[place].name]
    names: dict[_Place, str] = {}
    values: dict[str, Decimal] = {}
    # Where rows that shared a number now differ, the name stays with those that did not change.
    for place in sorted(inherited, key=lambda place: old[place].value != limits[place].value):
        if values.setdefault(old[place].name, limits[place].value) == limits[place].value:
            names[place] = old[place].name
    shared = {limits[place]: name for place, name in names.items()}
    used = {*taken, *names.values()}
    for limit in sorted(set(limits.values()) - shared.keys()):
        stem = name_for(" ".join([*limit.scope[:_MOST_WORDS], limit.field, "limit"]).replace("(", " "))
        shared[limit] = _free(stem, used)
        used.add(shared[limit])
    return {place: shared[limit] for place, limit in limits.items()} | names


def _with_names(test: Test, row: int, field: str, names: dict[_Place, str]) -> Test:
    if not isinstance(test, Span):
        return test
    low = test.low and replace(test.low, name=names.get(_Place(row, field, ">"), ""))
    high = test.high and replace(test.high, name=names.get(_Place(row, field, "<"), ""))
    return Span(low, high)
