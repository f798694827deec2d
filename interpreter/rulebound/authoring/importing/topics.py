"""Adds, edits and removes one topic of a knowledge pack, as its owner. `sync` keeps these edits."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from rulebound.authoring.importing.entries import Answer, ImportedIntent, attack_test, is_url, unusable_text
from rulebound.authoring.importing.names import distinct, slug
from rulebound.authoring.importing.pack_edits import OWN_FILE, PackEdits
from rulebound.authoring.importing.plan import Change, Update
from rulebound.authoring.training.labelled import text_key, trimmed
from rulebound.core.documents.editing import Editor
from rulebound.core.pack.folder import MANIFEST
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import InputError, Problem, UsageError, did_you_mean
from rulebound.host.packs import load_pack
from rulebound.knowledge.model import OUT_OF_SCOPE, Graph, is_knowledge, knowledge_of
from rulebound.phrases import one_line, shortened


@dataclass(frozen=True)
class TypedSource:
    """Sources are told apart by their link, or else by their title. With neither, an answer cites the pack itself."""

    title: str = ""
    url: str = ""
    official: bool = False


@dataclass(frozen=True)
class TypedAnswer:
    text: str
    source: TypedSource = TypedSource()
    fact: str = ""
    """Blank for a new answer."""
    asks: tuple[str, ...] = ()
    """The questions that set it apart from the topic's other answers."""
    translations: Mapping[str, str] = field(default_factory=dict)
    """Its text, by language."""


def answers_of(pack: Pack, intent_id: str) -> list[TypedAnswer]:
    """Every fact that the topic leads to, the nearest first."""
    graph = knowledge_of(pack).graph
    answers = []
    for id in _reached(graph, [intent_id]):
        fact = graph.nodes[id]
        source = graph.sources[fact.source]
        typed = TypedSource(source.title, source.url or "", source.official)
        texts = {language: each["text"].strip() for language, each in fact.translations.items() if "text" in each}
        answers.append(TypedAnswer(fact.text.strip(), typed, id, fact.asks, texts))
    return answers


def add_topic(files: Mapping[str, str], question: str, answer: TypedAnswer, examples: Sequence[str] = ()) -> Update:
    """`examples` are other ways to put the question."""
    pack = load_pack(files, allow_stale=True)
    knowledge, edits = knowledge_of(pack), edits_of(pack, pack.name)
    question = _checked_question(pack, question, None)
    questions = {text_key(question): question}
    for example in examples:
        questions.setdefault(text_key(example), _checked_question(pack, example, None))
    id = distinct([question], slug, {OUT_OF_SCOPE, *knowledge.intents, *knowledge.graph.nodes})[question]
    answers = (Answer(_checked_answer(answer.text), "", (question,)),)
    facts = edits.add_topics([ImportedIntent(id, question, tuple(questions.values()), answers)])
    _cite(edits, knowledge.graph, facts[id][0], answer.source)
    return _checked(_tidied(edits), Change("added", id, question))


def edit_topic(
    files: Mapping[str, str], intent_id: str, label: str | None = None, answers: Sequence[TypedAnswer] | None = None
) -> Update:
    """`answers` are all that it is to have: see `answers_of`. A new label is also a new example."""
    pack = load_pack(files, allow_stale=True)
    knowledge, edits = knowledge_of(pack), edits_of(pack, pack.name)
    _check_known(intent_id, knowledge.intents, "intent")
    intent, changes = knowledge.intents[intent_id], []
    if label is not None and trimmed(label) != intent.label:
        label = _checked_question(pack, label, intent_id)
        edits.set("intents", intent_id, "label", label)
        _add_example(edits, intent_id, label)
        changes.append(Change("reworded", intent_id, label, f"was “{intent.label}”"))
    if answers is None or list(answers) == answers_of(pack, intent_id):
        return _checked(edits.files(), *changes)
    _set_answers(edits, pack, intent_id, answers)
    changes.append(Change("updated", intent_id, intent.label, "the answer"))
    return _checked(_tidied(edits, [each.source for each in knowledge.graph.nodes.values()]), *changes)


def remove_topic(files: Mapping[str, str], intent_id: str) -> Update:
    """Its facts go with it, unless another topic leads to them."""
    pack = load_pack(files, allow_stale=True)
    knowledge, edits = knowledge_of(pack), edits_of(pack, pack.name)
    _check_known(intent_id, knowledge.intents, "intent")
    graph = knowledge.graph
    shared = _reached(graph, [id for id in knowledge.intents if id != intent_id])
    own = set(_reached(graph, [intent_id])).difference(shared)
    edits.remove([intent_id], own)
    files = without_presets(_tidied(edits, [graph.nodes[id].source for id in own]), pack, [intent_id])
    return _checked(files, Change("retired", intent_id, knowledge.intents[intent_id].label))


def _reached(graph: Graph, intents: Sequence[str]) -> list[str]:
    found = list(intents)
    seen = set(intents)
    for origin in found:
        for edge in graph.edges.get(origin, ()):
            if edge.target not in seen:
                seen.add(edge.target)
                found.append(edge.target)
    return found[len(intents) :]


def _set_answers(edits: PackEdits, pack: Pack, intent_id: str, answers: Sequence[TypedAnswer]) -> None:
    knowledge = knowledge_of(pack)
    old = {answer.fact: answer for answer in answers_of(pack, intent_id)}
    for answer in answers:
        if answer.fact:
            _check_known(answer.fact, old, "fact")
            _edit_answer(edits, knowledge.graph, old.pop(answer.fact), answer)
            continue
        asks = [_checked_question(pack, question, intent_id) for question in answer.asks]
        fact = edits.add_fact(intent_id, _checked_answer(answer.text), "", asks or None)
        _cite(edits, knowledge.graph, fact, answer.source)
        for question in asks:
            _add_example(edits, intent_id, question)
    shared = set(_reached(knowledge.graph, [id for id in knowledge.intents if id != intent_id]))
    for fact in shared.intersection(old):
        if fact not in [edge.target for edge in knowledge.graph.edges[intent_id]]:
            message = f"the fact `{fact}` follows from another fact, and other topics give it too"
            raise InputError(Problem("cannot_edit", message, "make this change in the file itself"))
        edits.unlink(intent_id, fact)
    edits.remove([], old.keys() - shared)


def _edit_answer(edits: PackEdits, graph: Graph, old: TypedAnswer, new: TypedAnswer) -> None:
    if new.text.strip() != old.text:
        edits.set("nodes", old.fact, "text", _checked_answer(new.text))
    if list(map(one_line, new.asks)) != list(map(one_line, old.asks)):
        edits.set("nodes", old.fact, "asks", list(new.asks))
    if new.source != old.source:
        _cite(edits, graph, old.fact, new.source)
    for language, text in old.translations.items():
        if new.translations.get(language, text).strip() != text:
            written = edits.get("nodes", old.fact)["translations"]
            translation = written[language] | {"text": _checked_answer(new.translations[language])}
            edits.set("nodes", old.fact, "translations", written | {language: translation})


def _cite(edits: PackEdits, graph: Graph, fact: str, typed: TypedSource) -> None:
    title, url = trimmed(typed.title), trimmed(typed.url)
    if url and not is_url(url):
        raise InputError(Problem("bad_value", f"“{shortened(url)}” is not a link", "start it with `https://`"))
    same = [each.id for each in graph.sources.values() if (each.url or each.title) == (url or title)]
    cited = edits.get("nodes", fact)["source"]
    if cited in same:
        edits.describe_source(cited, title, typed.official)
    elif same:
        # Citing a source that others cite must not change what they say of it.
        edits.set("nodes", fact, "source", same[0])
    else:
        id = edits.source_for(url or title)
        edits.set("nodes", fact, "source", id)
        if url or title:
            edits.describe_source(id, title, typed.official)


def _add_example(edits: PackEdits, intent_id: str, question: str) -> None:
    examples = edits.get("intents", intent_id).get("examples", [])
    if text_key(question) not in map(text_key, examples):
        edits.set("intents", intent_id, "examples", [*examples, question])


def _tidied(edits: PackEdits, sources: Sequence[str] = ()) -> dict[str, str]:
    """The files, without those of these sources that nothing cites any more."""
    edits.remove_sources([OWN_FILE, *sources])
    return edits.files()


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
