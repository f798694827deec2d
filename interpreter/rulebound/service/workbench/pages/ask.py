"""Ask: one input, and each stage of its run."""

from typing import Any

from fastapi import APIRouter, Response

from rulebound.core.text.normalise import is_blank
from rulebound.files.json_text import parse_json
from rulebound.knowledge.model import is_knowledge
from rulebound.knowledge.values import question_of
from rulebound.service.pack_runner import Ran
from rulebound.service.tokens import OWNER, REVIEWER
from rulebound.service.use_cases import review_queue, running
from rulebound.service.workbench.language import RefusedError
from rulebound.service.workbench.request_context import AnyContext, Fields, Form, RequestContext
from rulebound.service.workbench.stages import stage_views

router = APIRouter()


@router.get("/ask")
def ask_page(context: AnyContext, review: str = "") -> Response:
    """`review` fills the form from an item of the queue, so that nobody's question stands in an address."""
    pack = context.deployment.runner.pack
    given: Any = {"query": ""} if is_knowledge(pack) else dict(pack.presets[0].input) if pack.presets else {}
    if review and (user := context.request.scope["user"]):
        user.require(REVIEWER, OWNER)
        given = review_queue.get_item(context.service, review).input
    return context.show("ask/page.html", given=given)


@router.post("/ask")
def ask(context: AnyContext, form: Form) -> Response:
    given = _given(form)
    return _result(
        context, running.run(context.service, context.deployment.name, given, running.Sender(is_trial=True)), given
    )


@router.post("/ask/correction")
def propose_correction(context: AnyContext, form: Form) -> Response:
    item = review_queue.propose_correction(context.service, context.deployment.name, form["query"], _intent(form))
    return context.show("ask/queued.html", item=item)


@router.post("/ask/trial")
def try_correction(context: AnyContext, form: Form) -> Response:
    """Shows what a correction would do to the memory. Nothing is stored or logged."""
    given, runner = parse_json(form["json"], "JSON"), context.deployment.runner
    if not is_knowledge(runner.pack) or not isinstance(given, dict):
        raise RefusedError("status.422")
    feedback = {"predictedIntent": form["predicted"] or None, "correctIntent": _intent(form), "reviewerApproved": True}
    given = given | {"feedback": feedback}
    return _result(context, runner.ask(given, context.deployment.memory), given)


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


def _intent(form: Fields) -> str:
    if not form["intent"]:
        raise RefusedError("refused.choose_intent")
    return form["intent"]


def _result(context: RequestContext, ran: Ran, given: Any) -> Response:
    run = ran.execution.run
    memory = question_of(run).memory if is_knowledge(run.pack) else {}
    shown = {"result": ran.result, "views": stage_views(ran.execution), "queued": ran.queued, "before": memory}
    return context.show("ask/result.html", pack=run.pack, given=given, **shown)
