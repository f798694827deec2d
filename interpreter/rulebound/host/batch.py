"""Runs a stream of inputs to JSON Lines, in order. Inputs that cannot affect each other run side by side."""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain, islice
from json import dumps
from pathlib import Path
from typing import Any

from pydantic_core import to_json

from rulebound.core.engine.values import plain
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import InputError, Problem, error_body
from rulebound.host.agent import Runner
from rulebound.host.clearing import can_clear, cleared_by, separating_field
from rulebound.host.inputs import Numbered
from rulebound.host.packs import load_pack
from rulebound.host.parallel import Workers, chunked, map_in_lanes, map_in_order
from rulebound.host.records import Records, read_records_file

_SERIAL_START = 2000  # about as many inputs as run in the time that this machine's workers take to start
_CHUNK = 250


@dataclass(frozen=True)
class Lines:
    """The output for some inputs."""

    text: bytes
    count: int
    refused: int


@dataclass(frozen=True)
class _Job:
    """All that a worker needs."""

    pack_files: Mapping[str, str]
    file: str
    ascii_only: bool
    records: Any = None
    records_file: str | None = None


def run_batch(
    pack: Pack,
    inputs: Iterable[Numbered],
    *,
    file: str,
    records: Path | None,
    workers: Workers,
    ascii_only: bool = False,
    note: Callable[[str], None] = lambda _: None,
) -> Generator[Lines, None, None]:
    """Each input sees what those before it have written or cleared. `note` is told of records that are set aside."""
    job = _Job(dict(pack.files), file, ascii_only)
    if records:
        job = replace(job, records=read_records_file(records), records_file=str(records))
    printer = _Printer(pack, job)
    if printer.runner.records:
        for warning in printer.runner.records.warnings():
            note(warning)
    remaining = iter(inputs)
    if workers == 1:
        yield from map(printer.line, remaining)
        return
    done_here = []
    if isinstance(workers, int):
        for entry in islice(remaining, _SERIAL_START):
            yield printer.line(entry)
            if printer.can_change_records(entry):
                done_here.append(entry)
    first_change: list[Numbered] = []
    if not done_here:
        harmless = _until_change(remaining, printer, first_change)
        yield from map_in_order(_start, (job,), _Printer.joined_lines, chunked(harmless, _CHUNK), workers)
    following = first_change or list(islice(remaining, 1))
    if following:
        # The workers catch up with this process by running its inputs again.
        lines = _in_lanes(pack, job, chain(done_here, following, remaining), workers)
        yield from islice(lines, len(done_here), None)


def _until_change(inputs: Iterator[Numbered], printer: "_Printer", first_change: list[Numbered]) -> Iterator[Numbered]:
    for entry in inputs:
        if printer.can_change_records(entry):
            first_change.append(entry)
            return
        yield entry


def _in_lanes(pack: Pack, job: _Job, entries: Iterable[Numbered], workers: Workers) -> Iterator[Lines]:
    path = separating_field(pack)
    keyed = ((_lane_key(pack, path, given), (line, given)) for line, given in entries)
    return map_in_lanes(_start, (job,), _Printer.lines, keyed, _CHUNK, workers)


def _lane_key(pack: Pack, path: tuple[str, ...] | None, given: Any) -> str:
    """The field as the rules will see it. Without one, all inputs share a lane."""
    if path is None:
        return ""
    value = pack.contract.input.tidied(given)
    for step in path:
        if isinstance(value, dict):
            value = value.get(step)
        else:
            value = None
    return str(plain(value))


def _start(job: _Job) -> "_Printer":
    return _Printer(load_pack(job.pack_files), job)


class _Printer:
    def __init__(self, pack: Pack, job: _Job) -> None:
        if job.records_file is None:
            records = None
        else:
            records = Records(pack, job.records, job.records_file)
        self.runner = Runner(pack, records=records)
        self._can_clear = can_clear(pack)
        self._file = job.file
        self._ascii_only = job.ascii_only

    def can_change_records(self, entry: Numbered) -> bool:
        _, given = entry
        return self._can_clear or self.runner.can_write(given)

    def line(self, entry: Numbered) -> Lines:
        line, given = entry
        try:
            result = self._run(given)
        except InputError as error:
            problems = [_placed(problem, self._file, line) for problem in error.problems]
            result = {"error": {"line": line, **error_body(problems)}}
        return Lines(_encoded(result, self._ascii_only) + b"\n", 1, int("error" in result))

    def lines(self, entries: list[Numbered]) -> list[Lines]:
        return [self.line(entry) for entry in entries]

    def joined_lines(self, entries: list[Numbered]) -> Lines:
        lines = self.lines(entries)
        return Lines(b"".join(line.text for line in lines), len(lines), sum(line.refused for line in lines))

    def _run(self, given: Any) -> dict[str, Any]:
        if isinstance(given, InputError):
            raise given
        execution = self.runner.execute(given)
        if self._can_clear and self.runner.records:
            for cleared in cleared_by(execution):
                self.runner.records.append(cleared.resource, cleared.record, is_cleared=True)
        return execution.result


def _placed(problem: Problem, file: str, line: int) -> Problem:
    if problem.file:
        return problem
    return problem.in_file(file, line)


def _encoded(result: dict[str, Any], ascii_only: bool) -> bytes:
    # An error may quote half a character, which only an escape can carry.
    if ascii_only or "error" in result:
        return dumps(result, separators=(",", ":"), ensure_ascii=ascii_only).encode(errors="backslashreplace")
    return to_json(result)
