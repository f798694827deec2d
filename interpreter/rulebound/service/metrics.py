"""Prometheus metrics: counters that requests add to, and gauges that are read afresh for each scrape."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, disable_created_metrics, generate_latest

from rulebound.core.pack.model import Pack
from rulebound.service.deployments import Deployment
from rulebound.service.store import outbox, reviews
from rulebound.service.store.database import Database, DatabaseError

_BUCKETS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5)


class Metrics:
    def __init__(
        self, deployments: Mapping[str, Deployment], database: Database, check_health: Callable[[], None]
    ) -> None:
        # Otherwise each counter brings a second series, `…_created`, for the operator to store.
        disable_created_metrics()  # type: ignore[no-untyped-call]
        self._deployments = deployments
        self._database = database
        self._check_health = check_health
        self._counters = registry = CollectorRegistry()
        self._runs = Counter("rulebound_runs", "Runs.", ["pack", "decision", "rule"], registry=registry)
        self._responses = Counter("rulebound_responses", "Responses.", ["status"], registry=registry)
        self._seconds = Histogram("rulebound_response_seconds", "Time to respond.", buckets=_BUCKETS, registry=registry)
        self._dropped = Counter("rulebound_log_dropped", "Runs missing from the log.", registry=registry)

    def count_run(self, pack: Pack, result: Mapping[str, Any]) -> None:
        self._runs.labels(pack.name, pack.contract.label(result), result["gate"]["rule"]).inc()

    def count_response(self, status: int, seconds: float) -> None:
        self._responses.labels(status).inc()
        self._seconds.observe(seconds)

    def count_dropped_run(self) -> None:
        self._dropped.inc()

    def render(self) -> bytes:
        # A registry for this scrape alone, so that a replaced version or an emptied queue leaves no series behind.
        gauges = CollectorRegistry()
        _add_pack_gauges(gauges, self._deployments.values())
        _add_database_gauges(gauges, self._database, self._check_health)
        return generate_latest(self._counters) + generate_latest(gauges)


def _add_pack_gauges(registry: CollectorRegistry, deployments: Iterable[Deployment]) -> None:
    info = Gauge("rulebound_pack_info", "What answers.", ["pack", "version", "digest"], registry=registry)
    stale = Gauge("rulebound_pack_stale", "1 while a newer version cannot be loaded.", ["pack"], registry=registry)
    for deployment in deployments:
        pack = deployment.runner.pack
        info.labels(pack.name, pack.version, pack.digest).set(1)
        stale.labels(deployment.name).set(bool(deployment.problems))


def _add_database_gauges(registry: CollectorRegistry, database: Database, check_health: Callable[[], None]) -> None:
    is_up = Gauge("rulebound_database_up", "1 if the database answers and takes writes.", registry=registry)
    try:
        check_health()
        with database.read() as connection:
            open_counts = reviews.count_open(connection)
            undelivered = outbox.count_waiting(connection)
    except DatabaseError:
        is_up.set(0)
        return
    is_up.set(1)
    Gauge("rulebound_webhook_waiting", "Events not yet delivered.", registry=registry).set(undelivered)
    waiting = Gauge("rulebound_reviews_open", "Items that wait for a person.", ["pack", "kind"], registry=registry)
    for (pack, kind), count in open_counts.items():
        waiting.labels(pack, kind).set(count)
