"""The forms for intents, synonyms and thresholds. Whatever they change goes into the owner's draft."""

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse

from rulebound.core.pack.folder import GATES
from rulebound.core.text.normalise import is_blank
from rulebound.diagnostics import PackError
from rulebound.knowledge.model import is_knowledge
from rulebound.service.workbench import edits
from rulebound.service.workbench.drafts import Draft
from rulebound.service.workbench.edits import SYNONYMS, EditableIntent
from rulebound.service.workbench.language import RefusedError
from rulebound.service.workbench.request_context import Form, OwnerContext, RequestContext
from rulebound.service.workbench.workspace import TheWorkspace

router = APIRouter(prefix="/rules")


@router.get("")
def rules_page(context: OwnerContext) -> Response:
    if is_knowledge(context.deployment.runner.pack):
        return RedirectResponse(context.url("rules/topics"))
    return RedirectResponse(context.url("rules/tables"))


def faulty_page(context: RequestContext, error: PackError) -> Response:
    """Stands in for any page that a faulty file stops, and leads to the line to mend."""
    draft = getattr(context.request.state, "draft", Draft({}, {}))
    folder = context.deployment.folder
    return context.show("rules/faulty.html", draft=draft, folder=folder, problems=error.problems)


@router.get("/intents")
def intents_page(workspace: TheWorkspace, file: str = "", intent: str = "") -> Response:
    topics = edits.topics(workspace.draft.files)
    chosen = _find(topics, file, intent)
    return workspace.show(
        "rules/intents.html",
        topics=topics,
        topic=chosen or next(iter(topics), None),
        is_chosen=chosen is not None,
        problems=edits.unreadable(workspace.draft.files, "intents"),
    )


@router.post("/intents")
def edit_intent(workspace: TheWorkspace, form: Form) -> Response:
    name, seen = form["file"], workspace.seen_text(form)
    topic = _find(edits.topics({name: seen}), name, form["intent"])
    if topic is None:
        raise RefusedError("refused.moved_on", 409, name=name)
    keywords = form.pairs("keyword", "weight") if topic.path else []
    text = edits.with_topic(seen, topic, keywords, form["examples"].split("\n"))
    workspace.put(name, workspace.rebased(name, seen, text))
    return workspace.context.go("rules/intents", file=name, intent=topic.id, done="drafted")


@router.post("/examples")
def add_example(workspace: TheWorkspace, form: Form) -> Response:
    if is_blank(form["query"]):
        raise RefusedError("refused.blank")
    workspace.put(*edits.with_example(workspace.draft.files, form["intent"], form["query"]))
    return workspace.context.go("rules/draft", done="drafted")


@router.get("/synonyms")
def synonyms_page(workspace: TheWorkspace) -> Response:
    groups = edits.synonym_groups(workspace.draft.files.get(SYNONYMS, ""))
    return workspace.show("rules/synonyms.html", groups=groups, name=SYNONYMS)


@router.post("/synonyms")
def edit_synonyms(workspace: TheWorkspace, form: Form) -> Response:
    seen = workspace.seen_text(form)
    text = edits.with_synonyms(seen, form.pairs("token", "terms"))
    if text:
        workspace.put(SYNONYMS, workspace.rebased(SYNONYMS, seen, text))
    return workspace.context.go("rules/synonyms", done="drafted")


@router.get("/thresholds")
def thresholds_page(workspace: TheWorkspace) -> Response:
    return workspace.show(
        "rules/thresholds.html", thresholds=edits.thresholds(workspace.draft.files.get(GATES, "")), name=GATES
    )


@router.post("/thresholds")
def edit_thresholds(workspace: TheWorkspace, form: Form) -> Response:
    seen = workspace.seen_text(form)
    text = edits.with_thresholds(seen, dict(form.pairs("threshold", "value")))
    workspace.put(GATES, workspace.rebased(GATES, seen, text))
    return workspace.context.go("rules/thresholds", done="drafted")


def _find(topics: list[EditableIntent], file: str, intent: str) -> EditableIntent | None:
    for topic in topics:
        if topic.id == intent and file in ("", topic.file):
            return topic
    return None
