"""Runs chunks of work on a Dask cluster. All that a worker needs travels with the work, so no disk is shared."""

import logging
import pickle
import threading
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from queue import SimpleQueue
from tempfile import TemporaryFile
from typing import Any, TypeAlias

import dask
import distributed

from rulebound.diagnostics import Problem, RuleboundError, UsageError
from rulebound.host.parallel import Pool
from rulebound.versions import ENGINE_VERSION

_CONNECT_SECONDS = 10
_FIRST_WORKER_SECONDS = 60
_CHUNKS_PER_WORKER = 3
_MOST_RESTARTS = 10
_SAME_INSTALL = f"install rulebound[cluster]=={ENGINE_VERSION} on the scheduler and on every worker"
# Records go into the graph on purpose: scattered data would be lost with the worker that holds it.
_SETTINGS = {"distributed.admin.large-graph-warning-threshold": "1TB"}

_Task: TypeAlias = "distributed.Future[Any]"


@contextmanager
def connect(address: str) -> Iterator["Cluster"]:
    # Dask logs a traceback for each failure that is then reported here in words.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    try:
        client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        fix = "give the address that `dask scheduler` prints, such as tcp://10.0.0.5:8786"
        raise UsageError(Problem("cluster", f"no Dask scheduler answers at `{address}`: {error}", fix)) from None
    with dask.config.set(_SETTINGS), client:
        yield Cluster(client, _ready_workers(client))


def _ready_workers(client: distributed.Client) -> list[str]:
    try:
        client.wait_for_workers(1, timeout=_FIRST_WORKER_SECONDS)
    except TimeoutError:
        raise UsageError(Problem("cluster", "the cluster has no workers", "start one with `dask worker`")) from None
    try:
        versions = client.run(_engine_version)
        versions["the scheduler"] = client.run_on_scheduler(_engine_version)
    except ImportError as error:
        raise UsageError(Problem("cluster", f"the cluster cannot run Rulebound: {error}", _SAME_INSTALL)) from None
    for name, version in versions.items():
        if version != ENGINE_VERSION:
            raise UsageError(Problem("cluster", f"{name} has Rulebound {version}", _SAME_INSTALL))
    return sorted(versions.keys() - {"the scheduler"})


def _engine_version() -> str:
    return ENGINE_VERSION


class Cluster:
    def __init__(self, client: distributed.Client, workers: list[str]) -> None:
        self._client = client
        self._workers = workers

    @property
    def size(self) -> int:
        return len(self._workers)

    def pool(self, start: Callable[..., Any], arguments: tuple[Any, ...]) -> Pool:
        return _SharedPool(self._client, self._send(start, arguments), self._workers)

    def lanes(self, start: Callable[..., Any], arguments: tuple[Any, ...]) -> list[Pool]:
        sent = self._send(start, arguments)
        return [_Lane(self._client, sent, worker) for worker in self._workers]

    def _send(self, start: Callable[..., Any], arguments: tuple[Any, ...]) -> _Task:
        # Work travels as bytes, since Dask would search lists and texts for tasks of its own.
        return _submit(self._client, bytes, pickle.dumps((start, arguments)))


class _SharedPool:
    """Its chunks depend on nothing but the start, so Dask itself repeats those that a lost worker had."""

    def __init__(self, client: distributed.Client, start: _Task, workers: list[str]) -> None:
        self._client = client
        # With one job for all, Dask would keep every chunk on the worker that holds it.
        self._jobs = {worker: _submit(client, _Job, start, near=worker) for worker in workers}
        self._free: SimpleQueue[str] = SimpleQueue()
        for worker in workers * _CHUNKS_PER_WORKER:
            self._free.put(worker)
        self._waiting = ThreadPoolExecutor(self._free.qsize())

    def submit(self, work: Callable[[Any, Any], Any], chunk: Any) -> Future[Any]:
        return self._waiting.submit(self._run, pickle.dumps((work, chunk)))

    def close(self) -> None:
        _stop(self._client, list(self._jobs.values()), self._waiting)

    def _run(self, task: bytes) -> Any:
        worker = self._free.get()
        try:
            with _cluster_failures():
                return pickle.loads(_submit(self._client, _Job.run, self._jobs[worker], task, near=worker).result())
        finally:
            self._free.put(worker)


class _Lane:
    """Its state lives on one worker. Its chunks are kept on this machine's disk, to bring another up to date."""

    def __init__(self, client: distributed.Client, start: _Task, worker: str) -> None:
        self._client = client
        self._worker = worker
        self._job = _submit(client, _Job, start, near=worker)
        self._waiting = ThreadPoolExecutor(1)
        self._history = TemporaryFile()  # noqa: SIM115
        self._offsets = [0]

    def submit(self, work: Callable[[Any, Any], Any], chunk: Any) -> Future[Any]:
        return self._waiting.submit(self._run, pickle.dumps((work, chunk)))

    def close(self) -> None:
        _stop(self._client, [self._job], self._waiting)
        self._history.close()

    def _run(self, task: bytes) -> Any:
        newest = self._keep(task)
        turn = newest
        restarts = 0
        while restarts <= _MOST_RESTARTS:
            progress = self._take_turn(turn)
            if turn == newest and progress.done is not None:
                return pickle.loads(progress.done)
            if progress.turns < turn:
                restarts += 1
            turn = min(progress.turns, newest)
        raise _failure("its workers keep losing their state")

    def _keep(self, task: bytes) -> int:
        """Gives the task's turn."""
        self._history.seek(self._offsets[-1])
        self._history.write(task)
        self._offsets.append(self._history.tell())
        return len(self._offsets) - 2

    def _take_turn(self, turn: int) -> "_Progress":
        self._history.seek(self._offsets[turn])
        task = self._history.read(self._offsets[turn + 1] - self._offsets[turn])
        with _cluster_failures():
            future = _submit(self._client, _Job.run_in_turn, self._job, task, turn, near=self._worker)
            progress: _Progress = future.result()
        self._worker = progress.worker
        return progress


@dataclass(frozen=True)
class _Progress:
    worker: str
    turns: int
    """How many tasks the job has done there."""
    done: bytes | None
    """None if the task was out of turn."""


class _Job:
    """What `start` gave, on a worker. Dask frees it with its future, and a copy starts from nothing."""

    def __init__(self, start: bytes) -> None:
        self._start = start
        self._lock = threading.RLock()
        self._turns = 0
        self._latest: bytes | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return _Job, (self._start,)

    def run(self, task: bytes) -> bytes:
        work, chunk = pickle.loads(task)
        with self._lock:
            return pickle.dumps(work(self._state, chunk))

    def run_in_turn(self, task: bytes, turn: int) -> _Progress:
        """Dask may repeat a task. The work is still done once."""
        with self._lock:
            if turn == self._turns:
                self._latest = self.run(task)
                self._turns += 1
            done = None
            if turn == self._turns - 1:
                done = self._latest
            return _Progress(distributed.get_worker().address, self._turns, done)

    @cached_property
    def _state(self) -> Any:
        start, arguments = pickle.loads(self._start)
        return start(*arguments)


def _submit(
    client: distributed.Client, function: Callable[..., Any], *arguments: Any, near: str | None = None
) -> _Task:
    key = f"rulebound-{uuid.uuid4().hex}"
    with _cluster_failures():
        if near is None:
            return client.submit(function, *arguments, key=key)
        return client.submit(function, *arguments, key=key, workers=[near], allow_other_workers=True)


def _stop(client: distributed.Client, jobs: list[_Task], waiting: ThreadPoolExecutor) -> None:
    """Cancelling a job cancels each task that needs it, which frees the threads that wait for them."""
    waiting.shutdown(wait=False, cancel_futures=True)
    if client.status == "running":
        client.cancel(jobs)
    waiting.shutdown()


@contextmanager
def _cluster_failures() -> Iterator[None]:
    try:
        yield
    except distributed.KilledWorker:
        raise _failure("one piece of work ended several workers, perhaps for lack of memory") from None
    except (CancelledError, distributed.client.ClosedClientError, OSError) as error:
        raise _failure(f"the scheduler was lost, or cancelled the work ({type(error).__name__})") from None


def _failure(cause: str) -> RuleboundError:
    fix = "see the cluster's logs, and run the command again: it has changed no file and no record"
    return RuleboundError(Problem("cluster", f"the cluster could not finish: {cause}", fix))
