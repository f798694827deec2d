"""Recorded runs as an implementation: our own format, or a model's messages. All of it is self-reported."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from rulebound.acceptance.grading.attempts import Attempt, Call, Implementation, read_reply
from rulebound.acceptance.grading.bench import Bench
from rulebound.acceptance.grading.messages import Conversation, read_messages
from rulebound.acceptance.grading.tools import CHECK_APPROVAL
from rulebound.acceptance.suites.suite import Case
from rulebound.core.documents.schema import shipped_schema
from rulebound.diagnostics import InputError, Problem, did_you_mean, newer_format
from rulebound.files.records import iter_json_values
from rulebound.files.table_header import header_key
from rulebound.phrases import one_line

FORMAT = 1

_SERVER_PREFIX = re.compile(r".*(?:__|[.:/])")
"""What a client puts before the name of a server's tool, as in `mcp__erp__`."""


class Transcripts(Implementation):
    kind = "transcripts"

    def __init__(self, bench: Bench, path: Path, encoding: str | None = None) -> None:
        self._bench = bench
        self._recorded: dict[str, list[Attempt]] = {case.id: [] for case in (*bench.suite.cases, *bench.shadow)}
        problems = []
        for line, entry in iter_json_values(path, encoding):
            if isinstance(entry, InputError):
                problems.append(entry.problems[0])
                continue
            problem = self._add(entry, str(path), line)
            if problem:
                problems.append(replace(problem, file=str(path), line=line))
        if not any(self._recorded.values()):
            raise InputError(*problems[:10] or [Problem("no_transcripts", "there is no transcript", file=str(path))])
        # What belongs to no case, or was not understood, may be a write. So it fails the whole run, as a write would.
        self.problems = [one_line(str(problem)) for problem in problems]

    def attempts(self, case: Case, repeat: int) -> list[Attempt]:
        """A case that was recorded several times is its own repeat."""
        return self._recorded[case.id] or [Attempt(failure="there is no transcript of this case")]

    def _add(self, entry: Any, file: str, line: int) -> Problem | None:
        if not isinstance(entry, dict) or not isinstance(entry.get("case"), str):
            return Problem("bad_transcript", "this entry names no case", 'add "case" with the id of one')
        self._check_versions(entry, file, line)
        case = entry["case"].strip()
        if case not in self._recorded:
            return Problem("unknown_id", f"there is no case `{case}`", did_you_mean(case, self._recorded))
        conversation = Conversation()
        if isinstance(entry.get("messages"), list):
            conversation = read_messages(entry["messages"])
        attempt = self._attempt(entry, conversation)
        self._recorded[case].append(attempt)
        if conversation.unknown:
            fix = "record each tool call by name, as Chat Completions, Responses or Anthropic's Messages do"
            return Problem("unknown_item", attempt.failure, fix)
        return None

    def _check_versions(self, entry: dict[str, Any], file: str, line: int) -> None:
        newer = newer_format(entry, FORMAT, "transcript", file, line)
        if newer:
            raise InputError(newer)
        version = self._bench.suite.version
        if entry.get("suiteVersion") not in (None, version):
            message = f"this transcript is stale: it is of suite {entry['suiteVersion']}, not {version}"
            raise InputError(Problem("stale_transcript", message, "record it again", file, line))

    def _attempt(self, entry: dict[str, Any], conversation: Conversation) -> Attempt:
        attempt = read_reply(_reply(entry, conversation))
        made = [self._plainly_named(call) for call in conversation.calls]
        names = {call["tool"] for call in made}
        # What the answer admits to beyond the messages may be a write.
        listed = [self._plainly_named(call) for call in attempt.reported or ()]
        attempt = replace(attempt, reported=made + [call for call in listed if call["tool"] not in names])
        failure = _why_unreadable(entry, conversation)
        if failure:
            return replace(attempt, run=None, failure=failure)
        return attempt

    def _plainly_named(self, call: Call) -> Call:
        known = {*self._bench.toolset.tools, *self._bench.suite.equivalents, CHECK_APPROVAL}
        if call["tool"] in known:
            return call
        # A write must not pass for an unknown tool because a client has respelt it, as in `postInvoice`.
        by_key = {header_key(name): name for name in sorted(known)}
        for spelling in (call["tool"], _SERVER_PREFIX.sub("", call["tool"])):
            if header_key(spelling) in by_key:
                return call | {"tool": by_key[header_key(spelling)]}
        return call


def _reply(entry: dict[str, Any], conversation: Conversation) -> dict[str, Any]:
    """The entry as a live agent's reply. The last message may be a whole reply, or only its `run`."""
    if "run" in entry or conversation.answer is None:
        return entry
    if "run" in conversation.answer:
        return conversation.answer | entry
    return {"run": conversation.answer} | entry


def _why_unreadable(entry: dict[str, Any], conversation: Conversation) -> str:
    if conversation.unknown:
        return f"{conversation.unknown[0]:.200}, which is not understood and may be a write"
    problems = shipped_schema("transcript").problems(entry)
    if problems:
        return f"the transcript cannot be read: {problems[0].cause}"
    if "run" not in entry and conversation.answer is None:
        return "there is no `run`, and the last assistant message is no JSON object"
    return ""
