"""Reading the log of runs."""

from collections.abc import Iterator
from typing import Any

from rulebound.service.service import Service
from rulebound.service.store import runs


def logged_run(service: Service, run_id: str) -> runs.LoggedRun:
    service.writer.flush()
    return runs.get_run(service.database, run_id)


def logged_runs(service: Service, pack: str, *, limit: int | None = None) -> Iterator[runs.LoggedRun]:
    """Newest first."""
    name = service.deployment(pack).name
    service.writer.flush()
    return runs.iter_runs(service.database, name, limit=limit)


def logged_inputs(service: Service, pack: str, *, limit: int | None = None) -> Iterator[tuple[str, Any]]:
    """Each run's id and input, with the memory that it used: what `compare` replays."""
    return ((run.id, run.input) for run in logged_runs(service, pack, limit=limit))
