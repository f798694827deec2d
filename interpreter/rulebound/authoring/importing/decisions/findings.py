"""Tells an owner of a table's overlaps, its gaps and its missing last row, by cell."""

from collections.abc import Iterable, Iterator, Mapping

from rulebound.authoring.importing.decisions.coverage import Coverage, Gap
from rulebound.authoring.importing.decisions.model import Choice, Column, DecisionTable, Rule, Span, Test
from rulebound.diagnostics import Problem
from rulebound.files.table_header import cell_name
from rulebound.phrases import counted, some

_LISTED = 12
_SIGNS = {">=": "≥", "<=": "≤"}


def findings(coverage: Coverage) -> list[Problem]:
    table = coverage.table
    has_last_row = any(not rule.tests for rule in table.rules)
    # A last row is meant to take what lies beyond the others, but hardly what lies between two of them.
    gaps = [gap for gap in coverage.gaps if not has_last_row or (gap.below is not None and gap.above is not None)]
    gaps.sort(key=lambda gap: gap.below is None or gap.above is None)
    problems = [
        *_unreachable(coverage),
        *_few(_overlaps(coverage), "overlap", table),
        *_few((_gap(gap, table, has_last_row) for gap in gaps), "gap", table),
    ]
    if not has_last_row:
        problems.append(_missing_last_row(table, is_complete=not gaps))
    return problems


def described(where: Mapping[str, Test], columns: Iterable[Column], *, by_name: bool = False) -> str:
    """`Category = hotel; 100 < Amount ≤ 200`. `by_name` gives the thresholds' names for their numbers."""
    return "; ".join(_described(where[each.field], each, by_name) for each in columns if each.field in where)


def _described(test: Test, column: Column, by_name: bool) -> str:
    if not isinstance(test, Span):
        return f"{column.heading} {'≠' if test.negated else '='} {', '.join(map(column.shown, test.values))}"
    sides = [(sign, (by_name and bound.name) or column.shown(bound.value)) for sign, bound in test.comparisons()]
    sign, limit = sides[-1]
    text = f"{column.heading} {_SIGNS.get(sign, sign)} {limit}"
    if len(sides) == 1:
        return text
    if test.low == test.high:
        return f"{column.heading} = {limit}"
    return f"{sides[0][1]} {'≤' if '=' in sides[0][0] else '<'} {text}"


def _warning(code: str, message: str, fix: str, table: DecisionTable, rule: Rule, index: int) -> Problem:
    return Problem(code, message, fix, table.file, rule.line, index + 1, severity="warning")


def _few(problems: Iterable[Problem], noun: str, table: DecisionTable) -> list[Problem]:
    problems = list(problems)
    if len(problems) <= _LISTED:
        return problems
    rest = problems[_LISTED:]
    cells = some(dict.fromkeys(cell_name(each.line, each.column - 1) for each in rest), 20)
    message = f"{counted(len(rest), f'more {noun}')}, at {cells}"
    return [*problems[:_LISTED], Problem(rest[0].code, message, "", table.file, severity="warning")]


def _indexes(rule: Rule, table: DecisionTable) -> list[int]:
    """The columns of the row's conditions or, if it has none, of all conditions."""
    rules = [rule] if rule.cells else table.rules
    return sorted({index for each in rules for indexes in each.cells.values() for index in indexes})


def _cells(rule: Rule, table: DecisionTable) -> str:
    return ", ".join(cell_name(rule.line, index) for index in _indexes(rule, table))


def _unreachable(coverage: Coverage) -> Iterator[Problem]:
    table = coverage.table
    for index, rule in enumerate(table.rules):
        is_last_resort = not rule.tests and all(earlier.tests for earlier in table.rules[:index])
        if index not in coverage.samples and not is_last_resort:
            above = [table.rules[earlier] for earlier in coverage.meeting(index)]
            rows = some(f"row {each.line} ({_cells(each, table)})" for each in above)
            cause = f"it overlaps wholly with {rows}"
            message = f"row {rule.line} ({_cells(rule, table)}) can never decide, and is left out: {cause}"
            fix = "the first row that fits decides, so move this row up, or narrow those above it"
            yield _warning("unreachable_row", message, fix, table, rule, _indexes(rule, table)[-1])


def _overlaps(coverage: Coverage) -> Iterator[Problem]:
    """Those that look meant, where the rows agree or an exception stands above its rule, share one warning."""
    table, meant = coverage.table, []
    for index, rule in enumerate(table.rules):
        if not rule.tests or index not in coverage.samples:
            continue
        for earlier in (each for each in coverage.meeting(index) if each in coverage.samples):
            first = table.rules[earlier]
            pair = f"row {first.line} ({_cells(first, table)}) and row {rule.line} ({_cells(rule, table)})"
            is_exception = coverage.is_within(earlier, index) or first.tests.keys() - rule.tests.keys()
            if is_exception or first.outcome == rule.outcome:
                meant.append(pair)
                continue
            where = described(coverage.shared(earlier, index) or {}, table.inputs)
            message = f"{pair} overlap with different outcomes, and row {first.line} decides: {where}"
            fix = f"if row {rule.line} should decide there, narrow row {first.line} or move it down"
            yield _warning("overlap", message, fix, table, rule, _indexes(rule, table)[-1])
    if meant:
        message = "these overlap, which is fine if the upper row is meant to come first:"
        message += "".join(f"\n    {pair}" for pair in meant[:_LISTED])
        if len(meant) > _LISTED:
            message += f"\n    and {len(meant) - _LISTED:,} more"
        yield Problem("overlap", message, "", table.file, severity="warning")


def _gap(gap: Gap, table: DecisionTable, has_last_row: bool) -> Problem:
    nearest = table.rules[gap.nearest]
    beside = [table.rules[index] for index in (gap.below, gap.above) if index is not None] or [nearest]
    # The lower row ends in its last cell for this field, and the upper starts in its first.
    places = [(rule, (rule.cells.get(gap.field) or _indexes(rule, table))) for rule in beside]
    names = [cell_name(rule.line, indexes[-1 if not place else 0]) for place, (rule, indexes) in enumerate(places)]
    position = f"between {names[0]} and {names[1]}" if len(names) > 1 else f"beside {names[0]}"
    fate = "falls to the last row" if has_last_row else "goes to a person"
    message = f"a gap {position} {fate}: {described(gap.where, table.inputs)}"
    fix = "if that is not meant, widen a row or add one"
    test = gap.where.get(gap.field)
    if isinstance(test, Span) and test.low and test.high and test.high.value - test.low.value == 1:
        fix = "if the number can have decimals, start the upper row with `>` where the lower one ends"
    return _warning("gap", message, fix, table, beside[0], places[0][1][-1])


def _missing_last_row(table: DecisionTable, *, is_complete: bool) -> Problem:
    last = Rule({}, {}, line=table.rules[-1].line + 1)
    fate = "the rows leave no gap today" if is_complete else "what no row covers goes to a person, with `needsHuman`"
    message = f"the last row, for every other case, is missing at {_cells(last, table)}; {fate}"
    fix = "add a row with those cells blank, and with the outcome for everything else"
    if any(isinstance(test, Choice) and test.negated for test in table.rules[-1].tests.values()):
        fix += f"; row {table.rules[-1].line} takes only the values that no row above it names"
    return _warning("open_table", message, fix, table, last, _indexes(last, table)[0])
