"""Work that the service repeats in the background."""

import logging
import threading
import time
from collections.abc import Callable

from rulebound.diagnostics import RuleboundError

_CLOSING_SECONDS = 2

_log = logging.getLogger("rulebound")


class BackgroundJobs:
    """Each has a thread, so that a slow one, such as a refit, holds up no other."""

    def __init__(self) -> None:
        self.stop = threading.Event()
        self._threads: list[threading.Thread] = []

    def repeat(self, name: str, seconds: float, work: Callable[[], None]) -> None:
        thread = threading.Thread(target=self._loop, args=(name, seconds, work), name=name, daemon=True)
        self._threads.append(thread)
        thread.start()

    def close(self) -> None:
        self.stop.set()
        deadline = time.monotonic() + _CLOSING_SECONDS
        for thread in self._threads:
            thread.join(max(0, deadline - time.monotonic()))

    def _loop(self, name: str, seconds: float, work: Callable[[], None]) -> None:
        is_failing = False
        while not self.stop.is_set():
            try:
                work()
            except Exception as error:
                if not is_failing:
                    if isinstance(error, RuleboundError):
                        cause = str(error)
                    else:
                        cause = repr(error)
                    _log.warning("There is trouble with %s, which will be tried again: %s", name, cause)
                is_failing = True
            else:
                is_failing = False
            self.stop.wait(seconds)
