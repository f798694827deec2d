"""Runs a stream of inputs to JSON Lines: in order, on all cores until an input can write."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain
from json import dumps
from pathlib import Path
from typing import Any

from pydantic_core import to_json

from rulebound.core.pack.model import Pack
from rulebound.diagnostics import InputError, Problem, error_body
from rulebound.host.agent import Runner
from rulebound.host.inputs import Numbered
from rulebound.host.packs import load_pack
from rulebound.host.parallel import chunked, map_in_order

_SERIAL_START = 2000  # about as many inputs as run in the time that the workers take to start
_CHUNK = 250


@dataclass(frozen=True)
class Lines:
    """The output for some inputs."""

    text: bytes
    count: int
    refused: int


@dataclass(frozen=True)
class _Printer:
    runner: Runner
    file: str
    ascii_only: bool


def run_batch(
    pack: Pack, inputs: Iterable[Numbered], *, file: str, records: Path | None, workers: int, ascii_only: bool = False
) -> Iterator[Lines]:
    """From the first input that presents an approval, the rest run in this process, where they see what it wrote."""
    printer = _Printer(Runner(pack, records=records), file, ascii_only)
    remaining = iter(inputs)
    writing: list[Numbered] = []
    harmless = _until_write(remaining, printer.runner, writing)
    for count, entry in enumerate(harmless, 1):
        yield _lines(printer, [entry])
        if workers > 1 and count == _SERIAL_START:
            start = (dict(pack.files), records, file, ascii_only)
            yield from map_in_order(_start, start, _lines, chunked(harmless, _CHUNK), workers)
    for entry in chain(writing, remaining):
        yield _lines(printer, [entry])


def _until_write(inputs: Iterator[Numbered], runner: Runner, writing: list[Numbered]) -> Iterator[Numbered]:
    for entry in inputs:
        if runner.can_write(entry[1]):
            writing.append(entry)
            return
        yield entry


def _start(files: Mapping[str, str], records: Path | None, file: str, ascii_only: bool) -> _Printer:
    return _Printer(Runner(load_pack(files), records=records), file, ascii_only)


def _lines(printer: _Printer, entries: list[Numbered]) -> Lines:
    lines, refused = [], 0
    for line, given in entries:
        try:
            if isinstance(given, InputError):
                raise given
            result = printer.runner.execute(given).result
        except InputError as error:
            result = {"error": {"line": line, **error_body([_placed(p, printer.file, line) for p in error.problems])}}
            refused += 1
        lines.append(_encoded(result, printer.ascii_only))
    return Lines(b"\n".join(lines) + b"\n", len(entries), refused)


def _placed(problem: Problem, file: str, line: int) -> Problem:
    return problem if problem.file else problem.in_file(file, line)


def _encoded(result: dict[str, Any], ascii_only: bool) -> bytes:
    # An error may quote half a character, which only an escape can carry.
    if ascii_only or "error" in result:
        return dumps(result, separators=(",", ":"), ensure_ascii=ascii_only).encode(errors="backslashreplace")
    return to_json(result)
