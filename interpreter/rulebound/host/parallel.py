"""Spreads chunks of work over processes or a cluster, in order and in flat memory."""

import multiprocessing
import os
import signal
import sys
import threading
import zlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from itertools import islice
from typing import Any, Protocol, TypeVar

State = TypeVar("State")
Chunk = TypeVar("Chunk")
Done = TypeVar("Done")

_AHEAD = 3  # chunks per worker: enough to keep it busy while the results before are consumed
_BUCKETS = 4096  # keys share these, so that remembering each one's lane takes no more memory for more keys

_state: Any = None


class Pool(Protocol):
    """Workers that have each called `start`, and keep what it gave."""

    def submit(self, work: Callable[[Any, Any], Any], chunk: Any) -> Future[Any]: ...

    def close(self) -> None: ...


class Team(Protocol):
    """Where work runs: this machine's processes, or a cluster."""

    @property
    def size(self) -> int: ...

    def pool(self, start: Callable[..., Any], arguments: tuple[Any, ...]) -> Pool:
        """A chunk goes to whichever worker is free."""

    def lanes(self, start: Callable[..., Any], arguments: tuple[Any, ...]) -> list[Pool]:
        """One for each worker. A lane does its chunks in turn, each on the state that the one before left."""


Workers = int | Team
"""A number stands for that many processes."""


def available_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def chunked(items: Iterable[Chunk], size: int) -> Iterator[list[Chunk]]:
    remaining = iter(items)
    while chunk := list(islice(remaining, size)):
        yield chunk


def map_in_order(
    start: Callable[..., State],
    start_arguments: tuple[Any, ...],
    work: Callable[[State, Chunk], Done],
    chunks: Iterable[Chunk],
    workers: Workers,
) -> Iterator[Done]:
    """Each worker calls `start` once, and then `work` with what that gave. Both must be module-level functions.

    A worker may be on another machine, so the arguments hold contents and never paths.
    If reading `chunks` fails, the results of those before are still given first.
    """
    if workers == 1:
        state = start(*start_arguments)
        yield from (work(state, chunk) for chunk in chunks)
        return
    team = _team(workers)
    with closing(team.pool(start, start_arguments)) as pool:
        submitted = (pool.submit(work, chunk) for chunk in chunks)
        for future in _ahead(submitted, _AHEAD * team.size):
            yield future.result()


def map_in_lanes(
    start: Callable[..., State],
    start_arguments: tuple[Any, ...],
    work: Callable[[State, list[Chunk]], list[Done]],
    keyed_items: Iterable[tuple[str, Chunk]],
    chunk_size: int,
    workers: Workers,
) -> Iterator[Done]:
    """Like `map_in_order`, for work that changes its state, and that gives one result for each item.

    Items with the same key meet the same state, in their order.
    """
    team = _team(workers)
    with ExitStack() as stack:
        lanes = [stack.enter_context(closing(lane)) for lane in team.lanes(start, start_arguments)]
        dealer = _Dealer(lanes, work)
        rounds = (dealer.deal(items) for items in chunked(keyed_items, chunk_size * len(lanes)))
        for dealt in _ahead(rounds, _AHEAD):
            results = {lane: iter(future.result()) for lane, future in dealt.futures.items()}
            yield from (next(results[lane]) for lane in dealt.order)


@dataclass(frozen=True)
class _Round:
    order: list[int]
    """The lane of each item."""
    futures: dict[int, Future[Any]]


class _Dealer:
    """Gives each new key to the next lane, so that even a few keys are spread evenly."""

    def __init__(self, lanes: list[Pool], work: Callable[[Any, Any], Any]) -> None:
        self._lanes = lanes
        self._work = work
        self._lane_of_bucket: dict[int, int] = {}

    def deal(self, keyed_items: list[tuple[str, Any]]) -> _Round:
        order = []
        chunks: dict[int, list[Any]] = {}
        for key, item in keyed_items:
            bucket = zlib.crc32(key.encode(errors="replace")) % _BUCKETS
            lane = self._lane_of_bucket.setdefault(bucket, len(self._lane_of_bucket) % len(self._lanes))
            order.append(lane)
            chunks.setdefault(lane, []).append(item)
        return _Round(order, {lane: self._lanes[lane].submit(self._work, chunk) for lane, chunk in chunks.items()})


def _ahead(submitted: Iterable[Chunk], most: int) -> Iterator[Chunk]:
    """Keeps up to `most` under way."""
    pending: deque[Chunk] = deque()
    failure: list[Exception] = []
    for each in _until_failure(submitted, failure):
        pending.append(each)
        if len(pending) >= most:
            yield pending.popleft()
    yield from pending
    if failure:
        raise failure[0]


def _team(workers: Workers) -> Team:
    if isinstance(workers, int):
        return _Processes(workers)
    return workers


@dataclass(frozen=True)
class _Processes:
    size: int

    def pool(self, start: Callable[..., Any], arguments: tuple[Any, ...]) -> Pool:
        return _ProcessPool(self.size, start, arguments)

    def lanes(self, start: Callable[..., Any], arguments: tuple[Any, ...]) -> list[Pool]:
        return [_ProcessPool(1, start, arguments) for _ in range(self.size)]


class _ProcessPool:
    def __init__(self, size: int, start: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
        # Forking a process that has threads, such as a progress bar's, can deadlock.
        context = multiprocessing.get_context("spawn")
        self._executor = ProcessPoolExecutor(size, context, _start_worker, (start, arguments))

    def submit(self, work: Callable[[Any, Any], Any], chunk: Any) -> Future[Any]:
        with _ctrl_c_held():
            return self._executor.submit(_work, work, chunk)

    def close(self) -> None:
        _shut_down(self._executor)


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A worker that starts meanwhile inherits this, so Ctrl-C cannot break into its imports with a traceback."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _shut_down(pool: ProcessPoolExecutor) -> None:
    """A second Ctrl-C would leave the workers waiting for work, and this process waiting for them."""
    is_main = threading.current_thread() is threading.main_thread()
    handler = None
    if is_main:
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        pool.shutdown(cancel_futures=True)
    finally:
        if handler is not None:
            signal.signal(signal.SIGINT, handler)


def _until_failure(chunks: Iterable[Chunk], failure: list[Exception]) -> Iterator[Chunk]:
    try:
        yield from chunks
    except Exception as error:
        failure.append(error)


def _start_worker(start: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
    global _state
    # The parent answers Ctrl-C for all, and no worker outlives it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    _state = start(*arguments)


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent:
        parent.join()
        os._exit(1)


def _work(work: Callable[[Any, Chunk], Done], chunk: Chunk) -> Done:
    return work(_state, chunk)
