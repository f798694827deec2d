"""Rules: the forms and the YAML editor. Whatever they change goes into the owner's draft."""

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse

from rulebound.core.pack.folder import GATES, WEIGHTS, kind_of
from rulebound.core.text.normalise import is_blank
from rulebound.service.store.drafts import Edit
from rulebound.service.workbench import edits
from rulebound.service.workbench.drafts import Draft, require_editable
from rulebound.service.workbench.edits import SYNONYMS, Topic
from rulebound.service.workbench.language import RefusedError
from rulebound.service.workbench.request_context import Form, OwnerVisit
from rulebound.service.workbench.workspace import Desk, TheDesk

router = APIRouter(prefix="/rules")


@router.get("")
def rules_page(visit: OwnerVisit) -> Response:
    return RedirectResponse(visit.url("rules/thresholds" if visit.site.served.pack.contract else "rules/intents"))


@router.get("/intents")
def intents_page(desk: TheDesk, file: str = "", intent: str = "") -> Response:
    topics = edits.topics(desk.draft.files)
    topic = _topic(desk, file, intent) if intent else next(iter(topics), None)
    return desk.show("rules/intents.html", topics=topics, topic=topic, is_chosen=bool(intent))


@router.post("/intents")
def edit_intent(desk: TheDesk, form: Form) -> Response:
    desk.require_seen(form["file"], form["seen"])
    topic = _topic(desk, form["file"], form["intent"])
    keywords = form.pairs("keyword", "weight") if topic.path else []
    desk.put(topic.file, edits.with_topic(desk.draft.files[topic.file], topic, keywords, form["examples"].split("\n")))
    return desk.visit.go("rules/intents", file=topic.file, intent=topic.id, done="drafted")


@router.post("/examples")
def add_example(desk: TheDesk, form: Form) -> Response:
    if is_blank(form["query"]):
        raise RefusedError("refused.blank")
    desk.put(*edits.with_example(desk.draft.files, form["intent"], form["query"]))
    return desk.visit.go("rules/draft", done="drafted")


@router.get("/synonyms")
def synonyms_page(desk: TheDesk) -> Response:
    groups = edits.synonym_groups(desk.draft.files.get(SYNONYMS, ""))
    return desk.show("rules/synonyms.html", groups=groups, name=SYNONYMS)


@router.post("/synonyms")
def edit_synonyms(desk: TheDesk, form: Form) -> Response:
    desk.require_seen(SYNONYMS, form["seen"])
    if text := edits.with_synonyms(desk.draft.files.get(SYNONYMS, ""), form.pairs("token", "terms")):
        desk.put(SYNONYMS, text)
    return desk.visit.go("rules/synonyms", done="drafted")


@router.get("/thresholds")
def thresholds_page(desk: TheDesk) -> Response:
    return desk.show("rules/thresholds.html", thresholds=edits.thresholds(desk.draft.files.get(GATES, "")), name=GATES)


@router.post("/thresholds")
def edit_thresholds(desk: TheDesk, form: Form) -> Response:
    desk.require_seen(GATES, form["seen"])
    desk.put(GATES, edits.with_thresholds(desk.draft.files.get(GATES, ""), dict(form.pairs("threshold", "value"))))
    return desk.visit.go("rules/thresholds", done="drafted")


@router.get("/files")
def files_page(desk: TheDesk, file: str = "") -> Response:
    """A name that the pack does not have yet opens a new file."""
    name = file.strip() or GATES
    require_editable(name)
    names = sorted((n for n in desk.draft.files if kind_of(n) and n != WEIGHTS), key=lambda n: ("/" in n, n))
    return desk.show("rules/files.html", names=names, name=name, is_chosen=bool(file))


@router.post("/files")
def edit_file(desk: TheDesk, form: Form) -> Response:
    """A faulty text is kept too: it is a draft, and only a save needs it to be right."""
    desk.require_seen(form["file"], form["seen"])
    desk.put(form["file"], form["text"])
    return desk.visit.go("rules/files", file=form["file"], done="drafted")


@router.post("/check")
def check_file(desk: TheDesk, form: Form) -> Response:
    require_editable(form["file"])
    typed = Draft(desk.draft.files, {form["file"]: Edit(None, form["text"])})
    return desk.show("rules/checked.html", name=form["file"], problems=typed.problems())


def _topic(desk: Desk, file: str, intent: str) -> Topic:
    for topic in edits.topics(desk.draft.files):
        if topic.id == intent and file in ("", topic.file):
            return topic
    raise RefusedError("status.404", 404)
