"""Spreads chunks of work over processes, in order and in flat memory."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from itertools import islice
from typing import Any, TypeVar

State = TypeVar("State")
Chunk = TypeVar("Chunk")
Done = TypeVar("Done")

_AHEAD = 3  # chunks per worker: enough to keep it busy while the results before are consumed

_state: Any = None


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def chunked(items: Iterable[Chunk], size: int) -> Iterator[list[Chunk]]:
    remaining = iter(items)
    while chunk := list(islice(remaining, size)):
        yield chunk


def map_in_order(
    start: Callable[..., State],
    start_arguments: tuple[Any, ...],
    work: Callable[[State, Chunk], Done],
    chunks: Iterable[Chunk],
    workers: int,
) -> Iterator[Done]:
    """Each worker calls `start` once, and then `work` with what that gave. Both must be module-level functions.

    If reading `chunks` fails, the results of those before are still given first.
    """
    if workers <= 1:
        state = start(*start_arguments)
        yield from (work(state, chunk) for chunk in chunks)
        return
    # Forking a process that has threads, such as a progress bar's, can deadlock.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker, (start, start_arguments))
    pending: deque[Future[Done]] = deque()
    failure: list[Exception] = []
    try:
        for chunk in _until_failure(chunks, failure):
            with _ctrl_c_held():
                pending.append(pool.submit(_work, work, chunk))
            if len(pending) >= _AHEAD * workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        _shut_down(pool)
    if failure:
        raise failure[0]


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
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN) if is_main else None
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
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(work: Callable[[Any, Chunk], Done], chunk: Chunk) -> Done:
    return work(_state, chunk)
