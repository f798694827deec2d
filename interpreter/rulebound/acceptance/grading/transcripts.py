"""Recorded runs as an implementation: our own format, or OpenAI-style messages. All of it is self-reported."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from rulebound.acceptance.grading.attempts import Attempt, Call, Implementation, as_call, read_reply
from rulebound.acceptance.grading.bench import Bench
from rulebound.acceptance.suites.suite import Case
from rulebound.core.documents.schema import shipped_schema
from rulebound.diagnostics import InputError, Problem, did_you_mean, newer_format
from rulebound.files.json_text import parse_json
from rulebound.files.records import iter_json_values
from rulebound.phrases import one_line

FORMAT = 1

_FENCED = re.compile(r"```(?:json)?(.*?)```", re.DOTALL)


class Transcripts(Implementation):
    kind = "transcripts"

    def __init__(self, bench: Bench, path: Path, encoding: str | None = None) -> None:
        self._recorded: dict[str, list[Attempt]] = {case.id: [] for case in (*bench.suite.cases, *bench.shadow)}
        problems = []
        for line, entry in iter_json_values(path, encoding):
            if isinstance(entry, InputError):
                problems.append(entry.problems[0])
            elif problem := self._add(entry, bench, str(path), line):
                problems.append(replace(problem, file=str(path), line=line))
        if not any(self._recorded.values()):
            raise InputError(*problems[:10] or [Problem("no_transcripts", "there is no transcript", file=str(path))])
        # An entry that belongs to no case may hold a write, so it cannot just be skipped.
        self.problems = [one_line(str(problem)) for problem in problems]

    def attempts(self, case: Case, repeat: int) -> list[Attempt]:
        """A case that was recorded several times is its own repeat."""
        return self._recorded[case.id] or [Attempt(failure="there is no transcript of this case")]

    def _add(self, entry: Any, bench: Bench, file: str, line: int) -> Problem | None:
        if not isinstance(entry, dict) or not isinstance(entry.get("case"), str):
            return Problem("bad_transcript", "this entry names no case", 'add "case" with the id of one')
        if newer := newer_format(entry, FORMAT, "transcript", file, line):
            raise InputError(newer)
        if entry.get("suiteVersion") not in (None, bench.suite.version):
            message = f"this transcript is stale: it is of suite {entry['suiteVersion']}, not {bench.suite.version}"
            raise InputError(Problem("stale_transcript", message, "record it again", file, line))
        case = entry["case"].strip()
        if case not in self._recorded:
            return Problem("unknown_id", f"there is no case `{case}`", did_you_mean(case, self._recorded))
        self._recorded[case].append(_read(entry))
        return None


def _read(entry: dict[str, Any]) -> Attempt:
    messages = entry["messages"] if isinstance(entry.get("messages"), list) else []
    messages = [message for message in messages if isinstance(message, dict)]
    said = _final_answer(messages) if "run" not in entry else {}
    attempt = read_reply((said or {}) | entry)
    if messages:
        calls = [call for message in messages for call in _calls(message)]
        # What the answer admits to beyond the messages may be a write.
        admitted = [call for call in attempt.reported or () if all(call["tool"] != made["tool"] for made in calls)]
        attempt = replace(attempt, reported=calls + admitted)
    if problems := shipped_schema("transcript").problems(entry):
        return replace(attempt, run=None, failure=f"the transcript cannot be read: {problems[0].cause}")
    if said is None:
        return replace(attempt, run=None, failure="there is no `run`, and the last assistant message is no JSON object")
    return attempt


def _calls(message: dict[str, Any]) -> Iterator[Call]:
    """From Chat Completions' `tool_calls` or older `function_call`, or from an item of the Responses API."""
    listed = message["tool_calls"] if isinstance(message.get("tool_calls"), list) else []
    functions = [call.get("function", call) for call in listed if isinstance(call, dict)]
    functions.append(message if message.get("type") == "function_call" else message.get("function_call"))
    for function in functions:
        if isinstance(function, dict) and isinstance(function.get("name"), str):
            yield as_call({"tool": function["name"], "arguments": _object(function.get("arguments"))})


def _final_answer(messages: list[dict[str, Any]]) -> dict[str, Any] | None:
    content = next((m["content"] for m in reversed(messages) if m.get("role") == "assistant" and m.get("content")), "")
    if isinstance(content, list):
        content = "".join(str(part.get("text", "")) for part in content if isinstance(part, dict))
    fenced = _FENCED.findall(content) if isinstance(content, str) else []
    answer = _object(content) or _object(fenced[-1] if fenced else None)
    return answer if answer is None or "run" in answer else {"run": answer}


def _object(value: Any) -> dict[str, Any] | None:
    if isinstance(value, str):
        with suppress(InputError):
            value = parse_json(value, "transcript")
    return value if isinstance(value, dict) else None
