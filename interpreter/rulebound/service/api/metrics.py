"""Prometheus metrics. A request only adds to plain counters; the rest is worked out when they are asked for."""

import threading
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import accumulate
from typing import Any

from prometheus_client import generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector

from rulebound.acceptance.suites.decisions import decision_of
from rulebound.service.deployments import Deployment
from rulebound.service.store import outbox, reviews
from rulebound.service.store.database import Database, DatabaseError
from rulebound.service.store.writer import Writer

_BOUNDS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5)


class Metrics(Collector):
    def __init__(self, deployments: Mapping[str, Deployment], database: Database, writer: Writer) -> None:
        self._deployments, self._database, self._writer = deployments, database, writer
        self._lock = threading.Lock()
        self._runs: Counter[tuple[str, str, str]] = Counter()
        self._statuses: Counter[int] = Counter()
        self._durations = [0] * (len(_BOUNDS) + 1)
        self._seconds = 0.0

    def count_run(self, pack: str, result: Mapping[str, Any]) -> None:
        with self._lock:
            self._runs[pack, decision_of(result), result["gate"]["rule"]] += 1

    def count_response(self, status: int, seconds: float) -> None:
        """Only the event loop calls this."""
        self._statuses[status] += 1
        self._durations[bisect_left(_BOUNDS, seconds)] += 1
        self._seconds += seconds

    def render(self) -> bytes:
        return generate_latest(self)

    def collect(self) -> Iterator[Metric]:
        yield _family(CounterMetricFamily, "runs", "Runs.", ["pack", "decision", "rule"], dict(self._runs))
        statuses = {(str(status),): count for status, count in dict(self._statuses).items()}
        yield _family(CounterMetricFamily, "responses", "Responses.", ["status"], statuses)
        buckets = list(zip((*map(str, _BOUNDS), "+Inf"), accumulate(self._durations), strict=True))
        yield HistogramMetricFamily("rulebound_response_seconds", "Time to respond.", buckets, self._seconds)
        yield _family(CounterMetricFamily, "log_dropped", "Runs missing from the log.", [], {(): self._writer.dropped})
        packs = [deployment.runner.pack for deployment in self._deployments.values()]
        versions = {(pack.name, pack.version, pack.digest): 1 for pack in packs}
        yield _family(GaugeMetricFamily, "pack_info", "What answers.", ["pack", "version", "digest"], versions)
        stale = {(name,): int(bool(deployment.problems)) for name, deployment in self._deployments.items()}
        yield _family(GaugeMetricFamily, "pack_stale", "1 while a newer version cannot be loaded.", ["pack"], stale)
        yield from self._stored()

    def _stored(self) -> list[Metric]:
        families = []
        with suppress(DatabaseError), self._database.read() as connection:
            waiting, events = reviews.count_open(connection), {(): outbox.count_waiting(connection)}
            families = [
                _family(GaugeMetricFamily, "reviews_open", "Items that wait for a person.", ["pack", "kind"], waiting),
                _family(GaugeMetricFamily, "webhook_waiting", "Events not yet delivered.", [], events),
            ]
        up = {(): int(bool(families))}
        return [*families, _family(GaugeMetricFamily, "database_up", "1 if the database answers.", [], up)]


def _family(
    kind: type[CounterMetricFamily | GaugeMetricFamily],
    name: str,
    text: str,
    labels: list[str],
    values: Mapping[Any, int],
) -> Metric:
    family = kind(f"rulebound_{name}", text, labels=labels)
    for key, value in sorted(values.items()):
        family.add_metric(key, value)
    return family
