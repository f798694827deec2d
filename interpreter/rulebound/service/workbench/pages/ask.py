"""Ask: one input, each stage of its run, and what a person can do about the result."""

from typing import Any

from fastapi import APIRouter, Response

from rulebound.core.text.normalise import is_blank
from rulebound.files.json_text import parse_json
from rulebound.knowledge.memory import Memory
from rulebound.knowledge.model import is_knowledge
from rulebound.knowledge.values import question_of
from rulebound.service.pack_runner import Ran
from rulebound.service.private_memory import own_part
from rulebound.service.settings import MAX_NOTE
from rulebound.service.tokens import OWNER, REVIEWER, User
from rulebound.service.use_cases import asking_a_person, review_queue, running, stored_memory
from rulebound.service.workbench.language import RefusedError
from rulebound.service.workbench.request_context import AnyContext, Fields, Form, RequestContext
from rulebound.service.workbench.stages import stage_views

router = APIRouter()


@router.get("/ask")
def ask_page(context: AnyContext, review: str = "") -> Response:
    """`review` fills the form from an item of the queue, so that nobody's question stands in an address."""
    pack = context.deployment.runner.pack
    given: Any = {}
    if is_knowledge(pack):
        given = {"query": ""}
    elif pack.presets:
        given = dict(pack.presets[0].input)
    user = _user(context)
    if review and user:
        user.require(REVIEWER, OWNER)
        given = review_queue.get_item(context.service, review).input
    return context.show("ask/page.html", given=given)


@router.post("/ask")
def ask(context: AnyContext, form: Form) -> Response:
    given = _given(form)
    user = _user(context)
    earlier = _earlier_question(form, given)
    name = user.name if user else None
    sender = running.Sender(name, is_trial=True, sees_memory=_is_staff(context), earlier=earlier)
    ran = running.run(context.service, context.deployment.name, given, sender)
    run = ran.execution.run
    before: Memory = {}
    if is_knowledge(run.pack):
        before = _visible(context, question_of(run).memory, ran, given)
    return context.show(
        "ask/result.html",
        pack=run.pack,
        given=given,
        earlier=earlier,
        run_id=ran.run_id,
        result=ran.result,
        views=stage_views(ran.execution),
        queued=[review_queue.get_item(context.service, review_id) for review_id in ran.queued],
        before=before,
    )


@router.post("/ask/handoff")
def ask_for_a_person(context: AnyContext, form: Form) -> Response:
    if len(form["message"]) > MAX_NOTE:
        raise RefusedError("refused.long_note", most=MAX_NOTE)
    said = {"message": form["message"].strip(), "earlier": form["earlier"]}
    return _show_item(context, asking_a_person.hand_off(context.service, form["run"], **said))


@router.post("/ask/correction")
def propose_correction(context: AnyContext, form: Form) -> Response:
    pack = context.deployment.name
    return _show_item(context, asking_a_person.propose_correction(context.service, pack, form["query"], _intent(form)))


@router.post("/ask/trial")
def try_correction(context: AnyContext, form: Form) -> Response:
    """Asks again with the memory that a correction would give. Nothing is stored, logged or queued.

    `then` is an option that was chosen in such a trial, and is asked with that memory too.
    """
    runner = context.deployment.runner
    stored = context.deployment.memory
    stored_memory.policy_of(runner)
    given = parse_json(form["json"], "JSON")
    if not isinstance(given, dict):
        raise RefusedError("status.422")
    given.pop("feedback", None)
    today = runner.ask(given, stored)
    predicted = today.result["run"]["classification"]["intent"]
    feedback = {"predictedIntent": predicted, "correctIntent": _intent(form), "reviewerApproved": True}
    learnt = runner.ask(given | {"feedback": feedback}, stored).result["run"]["memory"]
    again = runner.ask({"query": form["then"] or given["query"], "memory": learnt}, stored)
    routing = None
    if not form["then"]:
        routing = stored_memory.routing_change(today.result, again.result)
    return context.show(
        "ask/trial.html",
        pack=runner.pack,
        result=again.result,
        routing=routing,
        wanted=form["intent"],
        before=_visible(context, today.result["run"]["memory"], today, given),
        after=_visible(context, learnt, today, given),
    )


def _given(form: Fields) -> Any:
    if form["mode"] == "json":
        given = parse_json(form["json"], "JSON")
    elif is_blank(form["query"]):
        raise RefusedError("refused.blank")
    else:
        given = {"query": form["query"]}
    if form["bertThreshold"] and isinstance(given, dict):
        given.setdefault("bertThreshold", parse_json(form["bertThreshold"], "bertThreshold"))
    return given


def _earlier_question(form: Fields, given: Any) -> str:
    """The last one on this page that was not this very question."""
    if isinstance(given, dict) and given.get("query") == form["shown"]:
        return form["earlier"]
    return form["shown"]


def _intent(form: Fields) -> str:
    if not form["intent"]:
        raise RefusedError("refused.choose_intent")
    return form["intent"]


def _user(context: RequestContext) -> User | None:
    user: User | None = context.request.scope["user"]
    return user


def _is_staff(context: RequestContext) -> bool:
    user = _user(context)
    return user is not None and user.is_staff


def _visible(context: RequestContext, memory: Memory, ran: Ran, given: Any) -> Memory:
    """A memory that came with the input is its sender's own."""
    if _is_staff(context) or given.get("memory") is not None:
        return memory
    return own_part(memory, ran.execution)


def _show_item(context: RequestContext, review_id: str) -> Response:
    return context.show("ask/queued.html", item=review_queue.get_item(context.service, review_id), run_id=None)
