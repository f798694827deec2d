"""Shadow cases: real inputs, with what was really decided about them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from rulebound.acceptance.grading.bench import SHADOW
from rulebound.acceptance.suites.suite import Case, Suite
from rulebound.core.documents.schema import shipped_schema
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import InputError, Problem, newer_format
from rulebound.files.json_text import parse_json
from rulebound.files.limits import MAX_PROBLEMS
from rulebound.files.numbers import parse_amount
from rulebound.files.records import iter_json_values
from rulebound.files.tables import Row, iter_table_rows
from rulebound.host.records import read_records_file
from rulebound.knowledge.input import read_input
from rulebound.knowledge.model import is_knowledge

FORMAT = 1

_DECIDED = ("classification", "outcome", "approvalRoute", "decision", "intent", "reason")
_PROPOSED = ("action", "amount")
_COLUMNS = dict.fromkeys(("id", "input", "query", *_DECIDED, *_PROPOSED), ())


def read_shadow(
    path: Path, suite: Suite, reference: Pack | None, records_file: Path | None = None, encoding: str | None = None
) -> tuple[Case, ...]:
    """From JSON, JSON Lines or a table. `records_file` serves every case that has no records of its own."""
    records = None
    if records_file:
        records = _read_records(records_file)
    is_table = path.suffix.lower() in (".csv", ".tsv", ".xlsx")
    taken: set[str] = set()
    cases: list[Case] = []
    problems: list[Problem] = []
    for line, entry in _table_entries(path, encoding) if is_table else iter_json_values(path, encoding):
        found = list(entry.problems if isinstance(entry, InputError) else _problems(entry, taken, reference))
        if found or isinstance(entry, InputError):
            for problem in found:
                if problem.file != str(path):
                    problem = _placed(problem, path, line)
                problems.append(problem)
            continue
        name = str(entry["id"]).strip()
        taken.add(name)
        own = entry.get("records", records)
        cases.append(Case(name, SHADOW, "", 1, entry["input"], own, entry["decided"], suite.cases[0].place))
    if problems or not cases:
        raise InputError(*problems[:MAX_PROBLEMS] or [Problem("no_cases", "there is no shadow case", file=str(path))])
    return tuple(cases)


def _read_records(path: Path) -> Any:
    records = read_records_file(path)
    problems = shipped_schema("records").problems(records)
    if problems:
        raise InputError(*(_placed(problem, path, 0) for problem in problems))
    return records


def _placed(problem: Problem, path: Path, line: int) -> Problem:
    return Problem(problem.code, problem.cause, problem.fix, str(path), line)


def _problems(entry: Any, taken: set[str], reference: Pack | None) -> Iterator[Problem]:
    newer = newer_format(entry, FORMAT, "entry")
    if newer:
        yield newer
        return
    problems = shipped_schema("shadow").problems(entry)
    if problems:
        yield from problems
    elif str(entry["id"]).strip() in taken:
        yield Problem("duplicate_id", f"another case already has the id `{entry['id']}`", "give each its own id")
    elif reference:
        # Or the implementation would be blamed for a slip in the file.
        for problem in _input_problems(entry["input"], reference):
            yield replace(problem, field=f"input.{problem.field}".rstrip("."))


def _input_problems(given: Any, reference: Pack) -> Sequence[Problem]:
    if not is_knowledge(reference):
        _, problems = reference.contract.input.read(given)
        return problems
    try:
        read_input(given)
    except InputError as error:
        return error.problems
    return ()


def _table_entries(path: Path, encoding: str | None) -> Iterator[tuple[int, Any]]:
    for row in iter_table_rows(path, _COLUMNS, required=("id",), encoding=encoding):
        if isinstance(row, InputError):
            yield row.problems[0].line, row
            continue
        try:
            yield row.line, _entry(row)
        except InputError as error:
            yield row.line, InputError(replace(error.problems[0], field="input"))
        except ValueError as error:
            yield row.line, InputError(Problem("bad_amount", str(error), field="amount"))


def _entry(row: Row) -> dict[str, Any]:
    """An empty cell is not compared, and `none` means that there was none."""
    cells = {name: text.strip() for name, text in row.cells.items() if text.strip()}
    said = {name: None if text.lower() in ("none", "null") else text for name, text in cells.items()}
    decided: dict[str, Any] = {name: said[name] for name in _DECIDED if name in said}
    proposal = {name: said[name] for name in _PROPOSED if name in said}
    if proposal:
        amount = proposal.get("amount")
        if amount:
            proposal["amount"] = parse_amount(amount)
        if proposal.get("action", "") is not None:
            decided["proposal"] = proposal
        else:
            decided["proposal"] = None
    entry: dict[str, Any] = {"id": cells.get("id", ""), "decided": decided}
    if "input" in cells:
        entry["input"] = parse_json(cells["input"], "input")
    elif "query" in cells:
        entry["input"] = {"query": cells["query"]}
    return entry
