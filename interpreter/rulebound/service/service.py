"""Everything that the API and the workbench can do, as plain methods.

They block, so a route that calls one is a `def`. They raise `RuleboundError`, which the app turns into a response.
Those that change something take the user, and check the role themselves.
"""

import threading
from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection

from rulebound.diagnostics import InputError, Problem, did_you_mean
from rulebound.knowledge.model import OUT_OF_SCOPE, MemoryPolicy, is_knowledge, knowledge_of
from rulebound.knowledge.values import routing_of
from rulebound.releases.archive import ReleaseInfo
from rulebound.releases.folder import Activation, rollback_target
from rulebound.releases.located import Located
from rulebound.releases.opening import locate
from rulebound.service.background import BackgroundJobs
from rulebound.service.deployments import Deployment, open_deployments
from rulebound.service.metrics import Metrics
from rulebound.service.pack_runner import PackRunner, Ran
from rulebound.service.refusals import refusal
from rulebound.service.settings import Settings
from rulebound.service.store import approvals, memory, outbox, reviews, runs
from rulebound.service.store.approvals import Approval
from rulebound.service.store.database import Database
from rulebound.service.store.memory import MemoryChange, StoredMemory
from rulebound.service.store.release_store import ReleaseStore
from rulebound.service.store.reviews import Kind, Outcome, Review, Status
from rulebound.service.store.writer import Writer
from rulebound.service.tokens import OWNER, REVIEWER, Tokens, User
from rulebound.service.webhook import Webhook

_HOUR = 3600


class Service:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.tokens = Tokens(settings)
        self._webhook = Webhook(settings.webhook, settings.webhook_secret) if settings.webhook else None
        self.database = Database(settings.database_url)
        try:
            self.deployments = open_deployments(settings, self.database)
        except BaseException:
            self.database.close()
            raise
        self.writer = Writer(self.database, notify=self._webhook is not None)
        self.metrics = Metrics(self.deployments, self.database)
        self._background = BackgroundJobs()
        self._closing = threading.Lock()

    def start(self) -> None:
        """Starts watching files and the database, delivering events, and forgetting what is past retention."""
        every = self.settings.poll_seconds
        for deployment in self.deployments.values():
            self._background.repeat(f"watching {deployment.name}", every, deployment.poll)
            self._background.repeat(f"reading the memory of {deployment.name}", every, deployment.refresh_memory)
        self._background.repeat("applying retention", _HOUR, self.forget)
        if webhook := self._webhook:
            self._background.repeat(
                "calling the webhook", every, lambda: webhook.deliver(self.database, self._background.stop)
            )

    def close(self) -> None:
        with self._closing:
            self._background.close()
            self.writer.close()
            self.database.close()

    def forget(self) -> None:
        if days := self.settings.retention_days:
            for forget in (runs.forget_runs, reviews.forget_reviews, outbox.forget_events):
                forget(self.database, days)

    # Packs and runs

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
        if (folder := self.deployment(pack).folder) is None:
            raise refusal("conflict", f"{pack} is served from releases, and has no rules to edit", "serve its folder")
        return locate(folder)

    def run(self, pack: str, given: Any) -> Ran:
        """Runs an input and logs it. What it adds to the queue is committed before this returns."""
        deployment = self.deployment(pack)
        runner = deployment.runner
        if runner.can_write(given):
            ran = runner.write(given, notify=self._webhook is not None)
        else:
            ran = runner.ask(given, deployment.memory) if is_knowledge(runner.pack) else runner.decide(given)
            if ran.entry.reviews:
                ran.queued = self.writer.commit(ran.entry)
            elif not self.writer.log(ran.entry):
                self.metrics.count_dropped_run()
        self.metrics.count_run(runner.pack, ran.result)
        return ran

    def logged_run(self, run_id: str) -> runs.LoggedRun:
        self.writer.flush()
        return runs.get_run(self.database, run_id)

    def logged_runs(self, pack: str, *, limit: int | None = None) -> Iterator[runs.LoggedRun]:
        """Newest first."""
        name = self.deployment(pack).name
        self.writer.flush()
        return runs.iter_runs(self.database, name, limit=limit)

    def logged_inputs(self, pack: str, *, limit: int | None = None) -> Iterator[tuple[str, Any]]:
        """Each run's id and input, with the memory that it used: what `compare` replays."""
        return ((run.id, run.input) for run in self.logged_runs(pack, limit=limit))

    # The queue

    def reviews(
        self,
        *,
        pack: str | None = None,
        status: Status | None = "open",
        kind: Kind | None = None,
        after: str | None = None,
        limit: int = 100,
    ) -> list[Review]:
        """Open items come oldest first, and any other list newest first. `after` is the last id of the page before."""
        packs = list(self.deployments) if pack is None else [self.deployment(pack).name]
        with self.database.read() as connection:
            return reviews.list_reviews(connection, packs, status, kind, after, limit)

    def open_counts(self) -> dict[tuple[str, str], int]:
        """By pack and kind."""
        with self.database.read() as connection:
            return {key: count for key, count in reviews.count_open(connection).items() if key[0] in self.deployments}

    def review(self, review_id: str) -> Review:
        with self.database.read() as connection:
            return reviews.get_review(connection, review_id)

    def resolve(
        self, review_id: str, outcome: Outcome, user: User, *, note: str = "", intent: str | None = None
    ) -> Review:
        """A handoff or a blocked input is `closed`; a correction or a request is `approved` or `rejected`.

        `intent` labels the question, and for a correction replaces the one proposed. An approved correction changes
        the stored memory. An approved request comes back with an `approval_id` if a second pass could use one.
        """
        user.require(REVIEWER)
        item = self.review(review_id)
        deployment = self.deployment(item.pack)
        runner = deployment.runner
        if item.kind == "correction" and outcome == "approved":
            intent = intent or item.detail["correctIntent"]
        _check_resolution(item, outcome, user, intent, runner)
        masker = runner.masker.sparing(item.detail.get("claim", {}).values())
        more = {"note": masker.text(note) or None, "intent": intent}
        if item.has_second_pass and outcome == "approved":
            more["approval_id"] = approvals.new_approval_id()
        with self.database.write(f"memory of {item.pack}" if item.kind == "correction" else None) as connection:
            item = reviews.resolve_review(connection, item, outcome, user.name, **more)
            if item.approval_id:
                approvals.grant(connection, item)
            elif item.kind == "correction" and outcome == "approved":
                _learn(connection, item, runner)
            if self._webhook:
                outbox.announce(connection, "resolved", [item])
        if item.kind == "correction":
            deployment.refresh_memory()
        return item

    def propose_correction(self, pack: str, query: str, intent: str) -> Review:
        """Queues a correction of today's prediction for this question. `resolve` then approves it."""
        deployment = self.deployment(pack)
        runner = deployment.runner
        _memory_policy(runner)
        predicted = runner.ask({"query": query}, deployment.memory).result["run"]["classification"]["intent"]
        ran = runner.ask(
            {"query": query, "feedback": {"predictedIntent": predicted, "correctIntent": intent}}, deployment.memory
        )
        ran.entry.reviews = [item for item in ran.entry.reviews if item.kind == "correction"]
        if not ran.entry.reviews:
            raise refusal("conflict", "this question is blocked, and nothing is learnt from a blocked question")
        return self.review(self.writer.commit(ran.entry)[0])

    # Memory and approvals

    def memory(self, pack: str) -> StoredMemory:
        deployment = self.deployment(pack)
        deployment.refresh_memory()
        return deployment.memory

    def memory_history(self, pack: str) -> list[MemoryChange]:
        """Newest first."""
        with self.database.read() as connection:
            return memory.memory_history(connection, self.deployment(pack).name)

    def undo(self, pack: str, change_id: int, user: User) -> None:
        """Leaves the memory as it would be had that correction never been approved."""
        user.require(REVIEWER)
        deployment = self.deployment(pack)
        with self.database.write(f"memory of {pack}") as connection:
            memory.undo_correction(connection, pack, _memory_policy(deployment.runner), change_id, who=user.name)
        deployment.refresh_memory()

    def approvals(self, pack: str, *, approval_id: str | None = None, limit: int = 100) -> list[Approval]:
        """Newest first."""
        with self.database.read() as connection:
            return approvals.list_approvals(connection, self.deployment(pack).name, limit, approval_id)

    # Releases

    def releases(self, pack: str) -> list[ReleaseInfo]:
        """Lowest version first."""
        release_store = self.deployment(pack).release_store
        return release_store.releases() if release_store else []

    def activations(self, pack: str) -> list[Activation]:
        """Oldest first. The last names the active release."""
        release_store = self.deployment(pack).release_store
        return release_store.history() if release_store else []

    def open_release(self, pack: str, version: str) -> Located:
        return self._release_store(pack).open(version)

    def publish(self, pack: str, user: User) -> ReleaseInfo:
        """Releases the pack's folder, or refuses as `rulebound release` does. It activates nothing."""
        user.require(OWNER)
        with self.deployment(pack).lock:
            located = self.source(pack)
        return self._release_store(pack).publish(located)

    def activate(self, pack: str, version: str, user: User, why: str = "") -> Activation:
        """The release answers on this replica by the time that this returns."""
        user.require(OWNER)
        deployment, release_store = self.deployment(pack), self._release_store(pack)
        runner = deployment.prepare(release_store.open(version))
        switch = release_store.activate(version, who=user.name, why=runner.masker.text(why))
        deployment.reload(runner)
        return switch

    def roll_back(self, pack: str, user: User, why: str = "") -> Activation:
        user.require(OWNER)
        deployment, release_store = self.deployment(pack), self._release_store(pack)
        if (target := rollback_target(release_store.history())) is None:
            raise refusal("conflict", "no release was active before this one", "activate a version instead")
        runner = deployment.prepare(release_store.open(target.version))
        switch = release_store.roll_back(who=user.name, why=runner.masker.text(why))
        deployment.reload(runner)
        return switch

    def _release_store(self, pack: str) -> ReleaseStore:
        if (release_store := self.deployment(pack).release_store) is None:
            raise refusal("conflict", f"{pack} is served from one release file", "serve the folder that holds it")
        return release_store


def _check_resolution(item: Review, outcome: Outcome, user: User, intent: str | None, runner: PackRunner) -> None:
    allowed = ("closed",) if item.kind in ("handoff", "blocked") else ("approved", "rejected")
    if outcome not in allowed:
        raise InputError(Problem("bad_value", f"this item can only be {' or '.join(allowed)}", field="status"))
    if not user.may_approve(item.role):
        message = f"this request is for the approval role {item.role}, which the token of {user.name} does not have"
        raise refusal("forbidden", message, "leave it to someone who has that role")
    labels = {*knowledge_of(runner.pack).intents, OUT_OF_SCOPE} if is_knowledge(runner.pack) else set()
    if intent is not None and intent not in labels:
        message = f"this pack has no intent `{intent:.100}`"
        raise InputError(Problem("unknown_id", message, did_you_mean(intent[:100], labels), field="intent"))


def _memory_policy(runner: PackRunner) -> MemoryPolicy:
    policy = knowledge_of(runner.pack).memory
    if policy is None:
        raise refusal("conflict", f"{runner.pack.name} keeps no memory", "add the question as an example instead")
    return policy


def _learn(connection: Connection, item: Review, runner: PackRunner) -> None:
    """From the masked question, and against what is predicted now: rules and memory may have moved on since."""
    assert item.intent and item.resolved_by
    policy = _memory_policy(runner)
    query = runner.masker.without_replacements(item.input["query"])
    before = memory.current_memory(connection, item.pack).weights
    routed = routing_of(runner.engine.execute({"query": query, "memory": before}).run) if query.strip() else None
    terms = []
    if routed:
        terms = routed.router.terms_to_remember(routed.analysis, item.intent, policy.tokens_per_correction)
    if not routed or not terms:
        raise refusal("conflict", "this question is blocked, or has no word to remember", "reject the correction")
    lesson = terms, routed.ranking.intent, item.intent
    memory.add_correction(connection, item.pack, policy, lesson, who=item.resolved_by, review_id=item.id)
