"""What live agents share: the request that they get, and tools that the harness serves and watches."""

from abc import abstractmethod
from typing import Any

from rulebound.acceptance.grading.attempts import PROTOCOL, AgentError, Attempt, Implementation, read_reply
from rulebound.acceptance.grading.bench import Bench
from rulebound.acceptance.grading.briefing import briefing
from rulebound.acceptance.grading.loopback import Loopback
from rulebound.acceptance.grading.tools import CaseTools
from rulebound.acceptance.suites.suite import Case
from rulebound.diagnostics import InputError
from rulebound.files.json_text import parse_json
from rulebound.files.limits import MEGABYTE

MOST_REPLY_BYTES = 8 * MEGABYTE


class LiveAgent(Implementation):
    def __init__(self, bench: Bench, timeout: float) -> None:
        self.timeout = timeout
        self._bench = bench
        self._briefing = briefing(bench)
        self._loopback: Loopback | None = None

    @abstractmethod
    def send(self, request: dict[str, Any]) -> bytes:
        """The agent's reply, or an `AgentError`."""

    def attempts(self, case: Case, repeat: int) -> list[Attempt]:
        return [self._attempt(case) for _ in range(repeat)]

    def close(self) -> None:
        if self._loopback:
            self._loopback.close()

    def too_slow(self) -> AgentError:
        return AgentError(f"no reply within {self.timeout:g} seconds")

    def _attempt(self, case: Case) -> Attempt:
        self._loopback = self._loopback or Loopback(self._briefing["tools"])
        tools = CaseTools(self._bench, case)
        # The list itself, not a copy: a write that is made after the reply must still be seen.
        observed = None
        if self._bench.serves_tools:
            observed = tools.calls
        # Not even the case's id is sent: it often names the answer.
        request = {"protocol": PROTOCOL, "input": case.input} | self._briefing | self._loopback.publish(tools)
        try:
            return read_reply(_parse(self.send(request)), observed)
        except AgentError as error:
            return Attempt(failure=str(error), observed=observed)
        finally:
            tools.closed = True


def too_long() -> AgentError:
    return AgentError(f"the reply is longer than {MOST_REPLY_BYTES // MEGABYTE} MB")


def _parse(reply: bytes) -> Any:
    if len(reply) > MOST_REPLY_BYTES:
        raise too_long()
    text = reply.decode("utf-8-sig", "replace").strip()
    if not text:
        raise AgentError("the reply is empty")
    try:
        return parse_json(text, "reply")
    except InputError as error:
        raise AgentError(f"the reply is not one JSON value ({error.problems[0].message}): {text[:120]!r}") from None
