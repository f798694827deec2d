"""The parts of a running service, which the use cases work on."""

import threading
from functools import partial

from rulebound.diagnostics import did_you_mean
from rulebound.releases.located import Located
from rulebound.releases.opening import locate
from rulebound.service.background import BackgroundJobs
from rulebound.service.deployments import Deployment, open_deployments
from rulebound.service.metrics import Metrics
from rulebound.service.pack_runner import PackRunner
from rulebound.service.refusals import refusal
from rulebound.service.settings import Settings
from rulebound.service.store import outbox, replies, reviews, runs, writes
from rulebound.service.store.database import Database
from rulebound.service.store.writer import Entry, Writer
from rulebound.service.tokens import Tokens
from rulebound.service.webhook import Webhook

_HOUR = 3600


class Service:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.tokens = Tokens(settings)
        self._webhook: Webhook | None = None
        if settings.webhook:
            self._webhook = Webhook(settings.webhook, settings.webhook_secret)
        self.has_webhook = self._webhook is not None
        self.database = Database(settings.database_url)
        try:
            self.deployments = open_deployments(settings, self.database)
        except BaseException:
            self.database.close()
            raise
        self.writer = Writer(self.database, notify=self.has_webhook)
        self.metrics = Metrics(self.deployments, self.database, self.check_health)
        self._background = BackgroundJobs()
        self._closing = threading.Lock()

    def start(self) -> None:
        """Starts watching files and the database, delivering events, and forgetting what is past retention."""
        every = self.settings.poll_seconds
        for deployment in self.deployments.values():
            self._background.repeat(f"watching {deployment.name}", every, deployment.poll)
            self._background.repeat(f"reading the memory of {deployment.name}", every, deployment.refresh_memory)
        overdue = partial(writes.queue_overdue_calls, self.database, self.has_webhook)
        self._background.repeat("looking for writes without a result", every, overdue)
        self._background.repeat("applying retention", _HOUR, self.forget)
        webhook = self._webhook
        if webhook:
            self._background.repeat(
                "calling the webhook", every, lambda: webhook.deliver(self.database, self._background.stop)
            )

    def close(self) -> None:
        with self._closing:
            self._background.close()
            self.writer.close()
            self.database.close()

    def check_health(self) -> None:
        """Raises `DatabaseError` unless the database answers and takes writes."""
        self.database.check()
        self.writer.check()

    def log(self, entry: Entry) -> None:
        """Without waiting for the database."""
        if not self.writer.log(entry):
            self.metrics.count_dropped_run()

    def forget(self) -> None:
        days = self.settings.retention_days
        if days:
            for forget in (runs.forget_runs, reviews.forget_reviews, outbox.forget_events, replies.forget_replies):
                forget(self.database, days)

    def deployment(self, pack: str) -> Deployment:
        if pack not in self.deployments:
            raise refusal(
                "not_found", f"no pack `{pack:.100}` is served here", did_you_mean(pack[:100], self.deployments)
            )
        return self.deployments[pack]

    def runner(self, pack: str) -> PackRunner:
        """The version that answers now."""
        return self.deployment(pack).runner

    def source(self, pack: str) -> Located:
        """The pack's folder as it is on disk now, even if it is faulty or a release answers in its place."""
        folder = self.deployment(pack).folder
        if folder is None:
            raise refusal("conflict", f"{pack} is served from releases, and has no rules to edit", "serve its folder")
        return locate(folder)
