"""Running a pack: the one way by which an input is answered, logged and queued."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from anyio import from_thread, to_thread

from rulebound.core.engine.loop import Execution
from rulebound.diagnostics import Problem, RuleboundError
from rulebound.knowledge.model import is_knowledge, knowledge_of
from rulebound.knowledge.stages.respond import text_if_not_queued
from rulebound.service import entries
from rulebound.service.case_run import Case, CaseRun, OutdatedError
from rulebound.service.deployments import Deployment
from rulebound.service.pack_runner import PackRunner, Ran
from rulebound.service.private_memory import without_others_words
from rulebound.service.refusals import refusal
from rulebound.service.service import Service
from rulebound.service.store.database import WAIT_SECONDS, DatabaseError
from rulebound.service.store.replies import AlreadyAnsweredError, Reply, ReplySlot

_MOST_ATTEMPTS = 50


@dataclass(frozen=True)
class Sender:
    """What came with an input."""

    name: str | None = None
    """The token's."""
    reference: str | None = None
    """The caller's own name for the case, such as a ticket number."""
    idempotency_key: str | None = None
    is_trial: bool = False
    """A person is trying the input out, so it clears nothing, and waits in the queue only once."""
    sees_memory: bool = False
    """Whether they may read the stored memory."""
    earlier: str = ""
    """What a person who is trying the input out asked just before."""


async def reply(service: Service, pack: str, given: Any, sender: Sender) -> Reply:
    """For programs. A case that is sent again with its idempotency key gets its first reply."""
    try:
        ran = await _run(service, pack, given, sender)
    except AlreadyAnsweredError as repeated:
        return repeated.reply
    return ran.reply()


def run(service: Service, pack: str, given: Any, sender: Sender) -> Ran:
    """For a route that has a worker thread, and shows more than the result."""
    return from_thread.run(_run, service, pack, given, sender)


async def _run(service: Service, pack: str, given: Any, sender: Sender) -> Ran:
    """Runs an input and logs it. What it adds to the queue is committed before this returns."""
    deployment = service.deployment(pack)
    runner = deployment.runner
    if is_knowledge(runner.pack):
        ran = await _ask(deployment, runner, given, sender)
        if sender.is_trial:
            entries.from_ask_page(ran.entry, sender.name, runner.masker.text(sender.earlier))
        ran = await _store_question(service, ran)
        if ran.input is not given and not sender.sees_memory:
            ran = without_others_words(ran)
    else:
        case = _case(pack, given, sender)
        ran = await to_thread.run_sync(_run_case, service, deployment, runner, case, limiter=deployment.threads)
    service.metrics.count_run(runner.pack, ran.result)
    return ran


async def _ask(deployment: Deployment, runner: PackRunner, given: Any, sender: Sender) -> Ran:
    """Only what can wait for another system gets a thread, since handing over costs about as much as answering."""
    ask = partial(runner.ask, given, deployment.memory, sender.reference)
    if runner.bindings:
        return await to_thread.run_sync(ask, limiter=deployment.threads)
    return ask()


async def _store_question(service: Service, ran: Ran) -> Ran:
    if not ran.entry.reviews:
        service.log(ran.entry)
        return ran
    try:
        ran.queued = await service.writer.committed(ran.entry)
    except DatabaseError:
        text = text_if_not_queued(ran.execution.run)
        if text and not ran.result["gate"]["error"]:
            return _answer_anyway(service, ran, text)
        if ran.execution.label == "handoff" and ran.result["run"]["answer"]["citations"]:
            raise _refusal_with_advice(ran) from None
        raise
    return ran


def _answer_anyway(service: Service, ran: Ran, text: str) -> Ran:
    """Urgent advice cannot wait for the database. This caller will not ask again, so the item waits with the log."""
    service.log(ran.entry)
    answer = {**ran.result["run"]["answer"], "text": text}
    result = {**ran.result, "run": {**ran.result["run"], "answer": answer}}
    return Ran(Execution(result, ran.execution.run), ran.input, ran.entry, [])


def _refusal_with_advice(ran: Ran) -> RuleboundError:
    """For a pack that has no words for this. Its usual ones would promise a person."""
    facts = knowledge_of(ran.execution.run.pack).graph.nodes
    advice = [facts[citation["fact"]].text for citation in ran.result["run"]["answer"]["citations"]]
    message = "the service cannot reach its database, so no one has been told yet"
    away = Problem("unavailable", message, "show the advice, and try again shortly")
    return RuleboundError(away, *(Problem("urgent_advice", text) for text in advice))


def _case(pack: str, given: Any, sender: Sender) -> Case:
    slot = None
    if sender.idempotency_key:
        slot = ReplySlot(pack, sender.name, sender.idempotency_key, given)
    return Case(given, sender.reference, slot, sender.is_trial)


def _run_case(service: Service, deployment: Deployment, runner: PackRunner, case: Case) -> Ran:
    with suppress(OutdatedError):
        return CaseRun(service, runner, case).run()
    # Runs that got in each other's way take turns, or they would do so again.
    has_turn = deployment.repeating.acquire(timeout=WAIT_SECONDS)
    try:
        for _ in range(_MOST_ATTEMPTS):
            with suppress(OutdatedError):
                return CaseRun(service, runner, case).run()
    finally:
        if has_turn:
            deployment.repeating.release()
    raise refusal("unavailable", "other runs keep changing the records that this one reads", "try again shortly")
