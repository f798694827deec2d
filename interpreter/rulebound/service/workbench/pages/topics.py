"""Topics with their answers and sources: searching, adding, editing and removing them."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass

from fastapi import APIRouter, Response

from rulebound.authoring.importing import topics
from rulebound.authoring.importing.topics import TypedAnswer, TypedSource
from rulebound.core.documents.digests import digest_of
from rulebound.core.pack.model import Pack
from rulebound.core.text.normalise import normalise
from rulebound.knowledge.model import Intent, knowledge_of
from rulebound.service.workbench.language import RefusedError
from rulebound.service.workbench.request_context import Fields, Form
from rulebound.service.workbench.workspace import TheWorkspace, Workspace

router = APIRouter(prefix="/rules/topics")

_MOST_LISTED = 300


@dataclass(frozen=True)
class Found:
    intent: Intent
    text: str = ""
    """The answer that has the words, or else the first one."""
    fact: str = ""
    """Set where the words were found in an answer."""


@router.get("")
def topics_page(workspace: TheWorkspace, intent: str = "", search: str = "") -> Response:
    pack = workspace.draft.unfitted()
    found = list(_search(pack, search))
    chosen = knowledge_of(pack).intents.get(intent)
    topic = chosen or next((each.intent for each in found), None)
    return workspace.show(
        "rules/topics.html",
        found=found[:_MOST_LISTED],
        total=len(found),
        search=search,
        topic=topic,
        is_chosen=chosen is not None,
        answers=topics.answers_of(pack, topic.id) if topic else [],
        matching=[each.fact for each in found if each.intent is topic],
        seen=_digest(pack, topic.id) if topic else "",
        new_answer=TypedAnswer(""),
    )


@router.get("/new")
def new_topic_page(workspace: TheWorkspace, question: str = "", examples: str = "") -> Response:
    return workspace.show("rules/new_topic.html", question=question, examples=examples, new_answer=TypedAnswer(""))


@router.post("/add")
def add_topic(workspace: TheWorkspace, form: Form) -> Response:
    workspace.folder()
    update = topics.add_topic(workspace.draft.files, form["label"], _answer(form, "new"), form.lines("examples"))
    workspace.apply(update)
    return workspace.context.go("rules/topics", intent=update.changes[0].id, done="drafted")


@router.post("/edit")
def edit_topic(workspace: TheWorkspace, form: Form) -> Response:
    intent = _shown_intent(workspace, form)
    kept = [key for key in form.all("answer") if not form[f"{key}.remove"]]
    typed = [_answer(form, key) for key in kept]
    answers = [answer for answer in typed if answer != TypedAnswer("")]
    workspace.apply(topics.edit_topic(workspace.draft.files, intent, form["label"], answers))
    return workspace.context.go("rules/topics", intent=intent, search=form["search"], done="drafted")


@router.post("/remove")
def remove_topic(workspace: TheWorkspace, form: Form) -> Response:
    workspace.apply(topics.remove_topic(workspace.draft.files, _shown_intent(workspace, form)))
    return workspace.context.go("rules/topics", done="drafted")


def _search(pack: Pack, search: str) -> Iterator[Found]:
    """The topics that have all the words in one answer, or in their label or an example."""
    words = normalise(search).split()
    for intent in knowledge_of(pack).intents.values():
        answers = topics.answers_of(pack, intent.id)
        texts = [
            Found(intent, text, each.fact) for each in answers for text in (each.text, *each.translations.values())
        ]
        matches = [each for each in texts if words and _has_all(each.text, words)]
        names = [intent.label, intent.id, *(each.get("label", "") for each in intent.translations.values())]
        if matches:
            yield matches[0]
        elif any(_has_all(text, words) for text in (*names, *intent.examples)):
            yield Found(intent, answers[0].text if answers else "")


def _has_all(text: str, words: list[str]) -> bool:
    plain = normalise(text)
    return all(word in plain for word in words)


def _answer(form: Fields, key: str) -> TypedAnswer:
    """Each answer's fields start with its key."""
    source = TypedSource(form[f"{key}.title"], form[f"{key}.url"], bool(form[f"{key}.official"]))
    translations = dict(form.pairs(f"{key}.language", f"{key}.translation"))
    asks = tuple(form.lines(f"{key}.asks"))
    return TypedAnswer(form[f"{key}.text"].strip(), source, form[f"{key}.fact"], asks, translations)


def _shown_intent(workspace: Workspace, form: Fields) -> str:
    """Changes to other topics, even in the same file, do not hold this one up."""
    workspace.folder()
    pack, intent = workspace.draft.unfitted(), form["intent"]
    if intent not in knowledge_of(pack).intents or form["seen"] != _digest(pack, intent):
        raise RefusedError("refused.moved_on", 409, name=intent)
    return intent


def _digest(pack: Pack, intent: str) -> str:
    answers = [asdict(answer) for answer in topics.answers_of(pack, intent)]
    return digest_of([knowledge_of(pack).intents[intent].label, answers])
