"""Rules: the forms and the YAML editor. Whatever they change goes into the owner's draft."""

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse

from rulebound.core.pack.folder import GATES
from rulebound.core.text.normalise import is_blank
from rulebound.host.packs import kind_of
from rulebound.knowledge.model import WEIGHTS, is_knowledge
from rulebound.service.store.drafts import Edit
from rulebound.service.workbench import edits
from rulebound.service.workbench.drafts import Draft, require_editable
from rulebound.service.workbench.edits import SYNONYMS, EditableIntent
from rulebound.service.workbench.language import RefusedError
from rulebound.service.workbench.request_context import Form, OwnerContext
from rulebound.service.workbench.workspace import TheWorkspace, Workspace

router = APIRouter(prefix="/rules")


@router.get("")
def rules_page(context: OwnerContext) -> Response:
    return RedirectResponse(
        context.url("rules/thresholds" if not is_knowledge(context.deployment.runner.pack) else "rules/intents")
    )


@router.get("/intents")
def intents_page(workspace: TheWorkspace, file: str = "", intent: str = "") -> Response:
    topics = edits.topics(workspace.draft.files)
    topic = _topic(workspace, file, intent) if intent else next(iter(topics), None)
    return workspace.show("rules/intents.html", topics=topics, topic=topic, is_chosen=bool(intent))


@router.post("/intents")
def edit_intent(workspace: TheWorkspace, form: Form) -> Response:
    workspace.require_seen(form["file"], form["seen"])
    topic = _topic(workspace, form["file"], form["intent"])
    keywords = form.pairs("keyword", "weight") if topic.path else []
    workspace.put(
        topic.file, edits.with_topic(workspace.draft.files[topic.file], topic, keywords, form["examples"].split("\n"))
    )
    return workspace.context.go("rules/intents", file=topic.file, intent=topic.id, done="drafted")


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
    workspace.require_seen(SYNONYMS, form["seen"])
    if text := edits.with_synonyms(workspace.draft.files.get(SYNONYMS, ""), form.pairs("token", "terms")):
        workspace.put(SYNONYMS, text)
    return workspace.context.go("rules/synonyms", done="drafted")


@router.get("/thresholds")
def thresholds_page(workspace: TheWorkspace) -> Response:
    return workspace.show(
        "rules/thresholds.html", thresholds=edits.thresholds(workspace.draft.files.get(GATES, "")), name=GATES
    )


@router.post("/thresholds")
def edit_thresholds(workspace: TheWorkspace, form: Form) -> Response:
    workspace.require_seen(GATES, form["seen"])
    workspace.put(
        GATES, edits.with_thresholds(workspace.draft.files.get(GATES, ""), dict(form.pairs("threshold", "value")))
    )
    return workspace.context.go("rules/thresholds", done="drafted")


@router.get("/files")
def files_page(workspace: TheWorkspace, file: str = "") -> Response:
    """A name that the pack does not have yet opens a new file."""
    name = file.strip() or GATES
    require_editable(name)
    names = sorted((n for n in workspace.draft.files if kind_of(n) and n != WEIGHTS), key=lambda n: ("/" in n, n))
    return workspace.show("rules/files.html", names=names, name=name, is_chosen=bool(file))


@router.post("/files")
def edit_file(workspace: TheWorkspace, form: Form) -> Response:
    """A faulty text is kept too: it is a draft, and only a save needs it to be right."""
    workspace.require_seen(form["file"], form["seen"])
    workspace.put(form["file"], form["text"])
    return workspace.context.go("rules/files", file=form["file"], done="drafted")


@router.post("/check")
def check_file(workspace: TheWorkspace, form: Form) -> Response:
    require_editable(form["file"])
    typed = Draft(workspace.draft.files, {form["file"]: Edit(None, form["text"])})
    return workspace.show("rules/checked.html", name=form["file"], problems=typed.problems())


def _topic(workspace: Workspace, file: str, intent: str) -> EditableIntent:
    for topic in edits.topics(workspace.draft.files):
        if topic.id == intent and file in ("", topic.file):
            return topic
    raise RefusedError("status.404", 404)
