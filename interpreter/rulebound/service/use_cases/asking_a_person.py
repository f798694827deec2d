"""What a caller can put into the review queue after a run: the run itself, or a correction of it."""

from rulebound.core.documents.digests import digest_of
from rulebound.host.clock import timestamp
from rulebound.service.refusals import refusal
from rulebound.service.service import Service
from rulebound.service.store import reviews
from rulebound.service.store.reviews import Review
from rulebound.service.store.runs import new_id
from rulebound.service.store.writer import open_items
from rulebound.service.use_cases import run_log, stored_memory

REQUESTED = "person_requested"
"""The reason of a handoff that the caller asked for."""


def hand_off(
    service: Service, run_id: str, *, message: str = "", earlier: str = "", reference: str | None = None
) -> str:
    """Queues a logged run with its input and its reply, and gives the item's id. A run waits in the queue only once.

    `message` is what the person adds, and `earlier` what they had asked before that run.
    """
    run = run_log.logged_run(service, run_id)
    masker = service.runner(run.pack).masker
    said = {name: masker.text(text) for name, text in (("message", message), ("earlier", earlier)) if text}
    item = Review(
        id=new_id(),
        pack=run.pack,
        kind="handoff",
        created_at=timestamp(),
        run_id=run.id,
        input=run.given,
        result=run.result,
        detail={"reason": REQUESTED, "requested": True, **said},
        reason=REQUESTED,
        reference=reference or run.reference,
        request_key=digest_of(["handoff", run.id]),
    )
    with service.database.write() as connection:
        waiting = reviews.open_handoff_of(connection, run.pack, run.id)
        return waiting or open_items(connection, [item], service.has_webhook)[0]


def propose_correction(service: Service, pack: str, query: str, intent: str) -> str:
    """Queues a correction of today's prediction for this question, and gives the item's id."""
    deployment = service.deployment(pack)
    runner = deployment.runner
    stored_memory.policy_of(runner)
    predicted = runner.ask({"query": query}, deployment.memory).result["run"]["classification"]["intent"]
    feedback = {"predictedIntent": predicted, "correctIntent": intent}
    entry = runner.ask({"query": query, "feedback": feedback}, deployment.memory).entry
    corrections = [item for item in entry.reviews if item.kind == "correction"]
    if not corrections:
        raise refusal("conflict", "this question is blocked, and nothing is learnt from a blocked question")
    entry.reviews = corrections
    return service.writer.commit(entry)[0]
