"""Agents that run as processes, so that a crash or a hang ends one case and not the grading."""

import json
import os
import queue
import shlex
import shutil
import signal
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any

from rulebound.acceptance.grading.attempts import AgentError
from rulebound.acceptance.grading.bench import Bench
from rulebound.acceptance.grading.live import MOST_REPLY_BYTES, LiveAgent, too_long
from rulebound.diagnostics import Problem, UsageError

_SECONDS_TO_IMPORT = 120.0
_SECONDS_TO_DRAIN = 2.0


class _Child:
    """A process in a group of its own. Threads tend its pipes, so that no read or write can outlast a timeout."""

    def __init__(self, arguments: list[str]) -> None:
        direct = ",".join(filter(None, [os.environ.get("no_proxy") or os.environ.get("NO_PROXY"), "127.0.0.1"]))
        pipe = subprocess.PIPE
        environment = os.environ | {"no_proxy": direct, "NO_PROXY": direct}
        try:
            self.process = subprocess.Popen(
                arguments, stdin=pipe, stdout=pipe, stderr=pipe, env=environment, start_new_session=True
            )
        except OSError as error:
            raise AgentError(f"it could not be started: {error.strerror}") from None
        self.lines: queue.Queue[bytes] = queue.Queue()
        """Its output, and then an empty line."""
        self.unread = 0
        self._errors: deque[bytes] = deque(maxlen=3)
        self._readers = [_start(self._read_output), _start(self._read_errors)]

    def write(self, request: dict[str, Any], *, last: bool) -> None:
        def feed(stdin: IO[bytes] | None = self.process.stdin) -> None:
            assert stdin
            with suppress(OSError, ValueError):
                stdin.write(json.dumps(request).encode() + b"\n")
                if last:
                    stdin.close()
                else:
                    stdin.flush()

        _start(feed)

    def stop(self) -> None:
        """Ends it with everything that it started."""
        with suppress(ProcessLookupError, PermissionError):
            if hasattr(os, "killpg"):
                os.killpg(self.process.pid, signal.SIGKILL)
            else:
                self.process.kill()
        self.process.wait()
        for reader in self._readers:
            reader.join(_SECONDS_TO_DRAIN)
        with suppress(OSError):
            assert self.process.stdin
            self.process.stdin.close()

    def crash(self) -> AgentError:
        said = " | ".join(line.decode(errors="replace").strip() for line in self._errors)[-400:]
        return AgentError(f"it ended with status {self.process.returncode}" + (f": {said}" if said else ""))

    def _read_output(self) -> None:
        assert self.process.stdout
        with self.process.stdout as stream:
            while self.unread <= MOST_REPLY_BYTES and (line := stream.readline(MOST_REPLY_BYTES + 1)):
                self.unread += len(line)
                self.lines.put(line)
        self.lines.put(b"")

    def _read_errors(self) -> None:
        assert self.process.stderr
        with self.process.stderr as stream:
            while line := stream.readline(4096):
                if line.strip():
                    self._errors.append(line)


def _start(work: Callable[[], None]) -> threading.Thread:
    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    return thread


def split_command(command: str, *, is_windows: bool) -> list[str]:
    """On Windows a backslash and an apostrophe are parts of a path, and only double quotes group."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split = True
    words.commenters = ""
    if is_windows:
        words.escape = ""
        words.quotes = '"'
    return list(words)


class CommandAgent(LiveAgent):
    """Started once per case, without a shell: the request goes to its stdin, and the reply is its stdout."""

    kind = "command"

    def __init__(self, bench: Bench, timeout: float, command: str) -> None:
        super().__init__(bench, timeout)
        try:
            self._arguments = split_command(command, is_windows=os.name == "nt")
        except ValueError as error:
            raise UsageError(Problem("bad_agent", f"the command `{command}` cannot be read: {error}")) from None
        if not self._arguments or not shutil.which(self._arguments[0]):
            fix = "start it with a program on the PATH or an executable file, as in `command:python agent.py`"
            raise UsageError(Problem("bad_agent", f"the command `{command}` names no program that can be run", fix))

    def send(self, request: dict[str, Any]) -> bytes:
        child = _Child(self._arguments)
        try:
            child.write(request, last=True)
            child.process.wait(self.timeout)
        except subprocess.TimeoutExpired:
            raise self.too_slow() from None
        finally:
            child.stop()
        if child.unread > MOST_REPLY_BYTES:
            raise too_long()
        if child.process.returncode:
            raise child.crash()
        return b"".join(child.lines.get() for _ in range(child.lines.qsize()))


class PythonAgent(LiveAgent):
    """A callable, imported once into a worker process, which is replaced only after a crash or a hang."""

    kind = "python"

    def __init__(self, bench: Bench, timeout: float, target: str) -> None:
        super().__init__(bench, timeout)
        self._target = target
        self._child: _Child | None = None
        try:
            self._worker()
        except AgentError as error:
            fix = "write it as `python:agent.py:function` or `python:package.module:function`"
            raise UsageError(Problem("bad_agent", f"`{target}` cannot be loaded: {error}", fix)) from None

    def send(self, request: dict[str, Any]) -> bytes:
        child = self._worker()
        child.write(request, last=False)
        return self._receive(child, self.timeout)

    def close(self) -> None:
        self._stop()
        super().close()

    def _worker(self) -> _Child:
        if self._child is None:
            child = self._child = _Child([sys.executable, "-P", "-m", f"{__package__}.worker", self._target])
            try:
                self._receive(child, max(self.timeout, _SECONDS_TO_IMPORT))
            except BaseException:
                self._stop()
                raise
        return self._child

    def _receive(self, child: _Child, timeout: float) -> bytes:
        """The worker's next line: `+` and a reply, or `-` and why there is none."""
        try:
            line = child.lines.get(timeout=timeout)
        except queue.Empty:
            self._stop()
            raise self.too_slow() from None
        if len(line) > MOST_REPLY_BYTES:
            self._stop()
            raise too_long()
        if not line:
            with suppress(subprocess.TimeoutExpired):
                child.process.wait(_SECONDS_TO_DRAIN)
            self._stop()
            raise child.crash()
        child.unread = 0
        if line.startswith(b"-"):
            raise AgentError(line[1:].decode(errors="replace").strip())
        return line[1:]

    def _stop(self) -> None:
        if self._child:
            self._child.stop()
        self._child = None
