"""Ask: one input, and each stage of its run."""

from typing import Any

from fastapi import APIRouter, Response

from rulebound.core.text.normalise import is_blank
from rulebound.files.json_text import parse_json
from rulebound.service.pack_runner import Ran
from rulebound.service.tokens import OWNER, REVIEWER
from rulebound.service.workbench.language import RefusedError
from rulebound.service.workbench.request_context import AnyVisit, Fields, Form, Visit
from rulebound.service.workbench.stages import stage_views

router = APIRouter()


@router.get("/ask")
def ask_page(visit: AnyVisit, review: str = "") -> Response:
    """`review` fills the form from an item of the queue, so that nobody's question stands in an address."""
    pack = visit.site.served.pack
    given: Any = {"query": ""} if pack.contract is None else dict(pack.presets[0].input) if pack.presets else {}
    if review and (user := visit.request.scope["user"]):
        user.require(REVIEWER, OWNER)
        given = visit.service.review(review).input
    return visit.show("ask/page.html", given=given)


@router.post("/ask")
def ask(visit: AnyVisit, form: Form) -> Response:
    given = _given(form)
    return _result(visit, visit.service.run(visit.site.name, given), given)


@router.post("/ask/correction")
def propose_correction(visit: AnyVisit, form: Form) -> Response:
    item = visit.service.propose_correction(visit.site.name, form["query"], _intent(form))
    return visit.show("ask/queued.html", item=item)


@router.post("/ask/trial")
def try_correction(visit: AnyVisit, form: Form) -> Response:
    """Shows what a correction would do to the memory. Nothing is stored or logged."""
    given, served = parse_json(form["json"], "JSON"), visit.site.served
    if served.pack.contract or not isinstance(given, dict):
        raise RefusedError("status.422")
    feedback = {"predictedIntent": form["predicted"] or None, "correctIntent": _intent(form), "reviewerApproved": True}
    given = given | {"feedback": feedback}
    return _result(visit, served.ask(given, visit.site.memory), given)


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


def _result(visit: Visit, ran: Ran, given: Any) -> Response:
    run = ran.execution.run
    memory = {} if run.pack.contract else run.findings.memory
    shown = {"result": ran.result, "views": stage_views(ran.execution), "queued": ran.queued, "before": memory}
    return visit.show("ask/result.html", pack=run.pack, given=given, **shown)
