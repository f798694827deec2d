"""Adds, edits and removes one topic of a knowledge pack, as its owner. `sync` keeps these edits."""

from collections.abc import Collection, Mapping

from rulebound.authoring.importing.entries import Answer, ImportedIntent, attack_test, unusable_text
from rulebound.authoring.importing.names import distinct, slug
from rulebound.authoring.importing.pack_edits import PackEdits
from rulebound.authoring.importing.plan import Change, Update
from rulebound.authoring.training.labelled import text_key, trimmed
from rulebound.core.documents.editing import Editor
from rulebound.core.pack.folder import MANIFEST
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import InputError, Problem, UsageError, did_you_mean
from rulebound.host.packs import load_pack
from rulebound.knowledge.model import OUT_OF_SCOPE, is_knowledge, knowledge_of


def add_topic(files: Mapping[str, str], question: str, answer: str, url: str = "") -> Update:
    pack = load_pack(files, allow_stale=True)
    knowledge, edits = knowledge_of(pack), edits_of(pack, pack.name)
    question = _checked_question(pack, question, None)
    id = distinct([question], slug, {OUT_OF_SCOPE, *knowledge.intents, *knowledge.graph.nodes})[question]
    answers = (Answer(_checked_answer(answer), trimmed(url), (question,)),)
    edits.add_topics([ImportedIntent(id, question, (question,), answers)])
    return _checked(edits.files(), Change("added", id, question))


def edit_topic(
    files: Mapping[str, str], intent_id: str, label: str | None = None, answers: Mapping[str, str] | None = None
) -> Update:
    """`answers` has texts by their fact's id. A new label is also a new example."""
    pack = load_pack(files, allow_stale=True)
    knowledge, edits = knowledge_of(pack), edits_of(pack, pack.name)
    _check_known(intent_id, knowledge.intents, "intent")
    intent, changes = knowledge.intents[intent_id], []
    if label is not None and trimmed(label) != intent.label:
        label = _checked_question(pack, label, intent_id)
        edits.set("intents", intent_id, "label", label)
        if text_key(label) not in map(text_key, intent.examples):
            edits.set("intents", intent_id, "examples", [*intent.examples, label])
        changes.append(Change("reworded", intent_id, label, f"was “{intent.label}”"))
    for fact, text in (answers or {}).items():
        _check_known(fact, knowledge.graph.nodes, "fact")
        if _checked_answer(text) != knowledge.graph.nodes[fact].text.strip():
            edits.set("nodes", fact, "text", trimmed(text))
            changes.append(Change("updated", intent_id, intent.label, "the answer"))
    return _checked(edits.files(), *changes)


def remove_topic(files: Mapping[str, str], intent_id: str) -> Update:
    """Its facts go with it, unless something else leads to them."""
    pack = load_pack(files, allow_stale=True)
    knowledge, edits = knowledge_of(pack), edits_of(pack, pack.name)
    _check_known(intent_id, knowledge.intents, "intent")
    edges = knowledge.graph.edges
    shared = {edge.target for origin in edges for edge in edges[origin] if origin != intent_id}
    edits.remove([intent_id], {edge.target for edge in edges.get(intent_id, ())} - shared)
    files = without_presets(edits.files(), pack, [intent_id])
    return _checked(files, Change("retired", intent_id, knowledge.intents[intent_id].label))


def edits_of(pack: Pack, origin: str) -> PackEdits:
    """`origin` is the title of the source that a new answer cites if it has no link."""
    if not is_knowledge(pack):
        fix = "name a pack that answers questions, such as one that `init` made from an FAQ"
        raise UsageError(Problem("bad_call", f"the pack `{pack.name}` has no intents", fix))
    return PackEdits(pack.files, {name: document.data for name, document in pack.documents.items()}, origin)


def without_presets(files: Mapping[str, str], pack: Pack, intents: Collection[str]) -> dict[str, str]:
    """Without the presets that ask an example of one of these intents."""
    examples = {text for id in intents for text in knowledge_of(pack).intents[id].examples}
    editor = Editor(files[MANIFEST], name=MANIFEST)
    for index, preset in reversed(list(enumerate(pack.presets))):
        if preset.input.get("query") in examples:
            editor.remove(("presets", index))
    return {**files, MANIFEST: editor.result()}


def example_owners(pack: Pack) -> dict[str, str]:
    """The intent of each example, by the example's key."""
    knowledge = knowledge_of(pack)
    owners = dict.fromkeys(map(text_key, knowledge.out_of_scope), OUT_OF_SCOPE)
    return owners | {text_key(text): intent.id for intent in knowledge.intents.values() for text in intent.examples}


def _checked(files: Mapping[str, str], *changes: Change) -> Update:
    load_pack(files, allow_stale=True)
    return Update(files, changes)


def _check_known(id: str, known: Collection[str], noun: str) -> None:
    if id not in known:
        raise InputError(Problem("unknown_label", f"the pack has no {noun} `{id}`", did_you_mean(id, known)))


def _checked_question(pack: Pack, question: str, intent: str | None) -> str:
    question = trimmed(question)
    fault = unusable_text(question, attack_test(pack.patterns, pack.spelling))
    if fault:
        raise InputError(Problem(fault.code, fault.message.replace("`text`", "the question"), fault.fix))
    owner = example_owners(pack).get(text_key(question), intent)
    if owner != intent:
        message = f"this question is already an example of `{owner}`"
        raise InputError(Problem("example_conflict", message, "edit that topic, or word this question differently"))
    return question


def _checked_answer(answer: str) -> str:
    if not trimmed(answer):
        raise InputError(Problem("blank_cell", "the answer is blank", "write what the customer should read"))
    return trimmed(answer)
