"""Adds labelled questions to a pack, as examples of their intents and as `asks` of their facts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from rulebound.authoring.importing.entries import Rejected, attack_test, summary, unusable_text
from rulebound.authoring.importing.plan import Change, Update
from rulebound.authoring.importing.topics import edits_of, example_owners
from rulebound.authoring.training.labelled import Example, LabelledFile, on_lines, text_key
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import InputError, Problem, did_you_mean
from rulebound.host.masking import Masker
from rulebound.host.packs import load_pack
from rulebound.knowledge.model import OUT_OF_SCOPE, knowledge_of
from rulebound.phrases import counted, one_line, shortened


def add_examples(files: Mapping[str, str], rows: Iterable[Example]) -> Update:
    return add(files, LabelledFile("", tuple(rows)))


def add(files: Mapping[str, str], labelled: LabelledFile, root: str = "") -> Update:
    """A row with no intent is skipped. One that names an intent or a fact that the pack lacks stops it all."""
    pack = load_pack(files, root, allow_stale=True)
    edits, knowledge = edits_of(pack, pack.name), knowledge_of(pack)
    masker = Masker(pack.masks)
    rows = [_as_asked(row, masker) for row in labelled.rows if row.intent]
    errors = [problem for problem in labelled.problems if problem.severity == "error"]
    errors += summary(_unknown_ids(pack, rows), "nothing was added", labelled.name)
    if errors:
        raise InputError(*errors)
    skipped = list(_unusable(pack, rows))
    left_out = {each.row for each in skipped}
    examples, asks = _new_texts(pack, [row for row in rows if row not in left_out])
    changes = []
    for id, texts in examples.items():
        label = "Out of scope"
        if id == OUT_OF_SCOPE:
            edits.add_out_of_scope(texts)
        else:
            label = knowledge.intents[id].label
            edits.set("intents", id, "examples", [*knowledge.intents[id].examples, *texts])
        changes.append(Change("updated", id, label, f"{counted(len(texts), 'question')} added"))
    for id, texts in asks.items():
        edits.set("nodes", id, "asks", [*knowledge.graph.nodes[id].asks, *texts])
        changes.append(Change("updated", id, f"The fact {id}", f"{counted(len(texts), 'question')} added"))
    notes = [*labelled.problems, *summary(skipped, "skipped", labelled.name), *_unlabelled(labelled)]
    notes += summary(_foreign_facts(pack, rows), "that fact is left as it is", labelled.name)
    return Update(edits.files(), tuple(changes), warnings=tuple(replace(note, severity="warning") for note in notes))


def _as_asked(row: Example, masker: Masker) -> Example:
    """A text from the log has `[phone]` where a number was, which must not be learnt as a word."""
    words = masker.without_replacements(row.text)
    if words == row.text:
        return row
    return replace(row, text=one_line(words))


def _facts(row: Example) -> list[str]:
    return [fact.strip() for fact in row.facts.split("|") if fact.strip() and row.intent != OUT_OF_SCOPE]


def _unknown_ids(pack: Pack, rows: Iterable[Example]) -> Iterator[Rejected]:
    knowledge = knowledge_of(pack)
    fixes: dict[str, str] = {}
    for row in rows:
        unknown = [("fact", fact, knowledge.graph.nodes.keys()) for fact in _facts(row)]
        if row.intent != OUT_OF_SCOPE:
            unknown.append(("intent", row.intent, knowledge.intents.keys()))
        for noun, id, known in unknown:
            if id not in known:
                fixes[id] = fixes.get(id) or did_you_mean(id, known)
                yield Rejected(row, "unknown_label", f"the pack has no {noun} `{shortened(id)}`", fixes[id])


def _unusable(pack: Pack, rows: list[Example]) -> Iterator[Rejected]:
    is_attack = attack_test(pack.patterns, pack.spelling)
    owners = example_owners(pack)
    labels = defaultdict(set)
    for row in rows:
        labels[text_key(row.text)].add(row.intent)
    for row in rows:
        key = text_key(row.text)
        fault = unusable_text(row.text, None if row.intent == OUT_OF_SCOPE else is_attack)
        if fault:
            yield Rejected(row, fault.code, fault.message, fault.fix)
        elif owners.get(key, row.intent) != row.intent:
            cause = f"“{shortened(row.text)}” is already an example of `{owners[key]}`"
            yield Rejected(row, "example_conflict", cause, "to move it, remove it there first")
        elif len(labels[key]) > 1:
            cause = f"“{shortened(row.text)}” is labelled " + " and ".join(f"`{id}`" for id in sorted(labels[key]))
            yield Rejected(row, "example_conflict", cause, "keep the row that is right")


def _new_texts(pack: Pack, rows: Iterable[Example]) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    """The examples by intent and the `asks` by fact, without those that the pack has."""
    known = set(example_owners(pack))
    asked = {(id, text_key(text)) for id, fact in knowledge_of(pack).graph.nodes.items() for text in fact.asks}
    taught = _taught_intents(pack)
    examples, asks = defaultdict(list), defaultdict(list)
    for row in rows:
        key = text_key(row.text)
        if key not in known:
            known.add(key)
            examples[row.intent].append(row.text)
        for fact in _facts(row):
            if (fact, key) not in asked and taught.get(fact, row.intent) == row.intent:
                asked.add((fact, key))
                asks[fact].append(row.text)
    return examples, asks


def _taught_intents(pack: Pack) -> dict[str, str]:
    """By fact: the intent that its `asks` count as examples of."""
    knowledge = knowledge_of(pack)
    parents = defaultdict(list)
    for intent in knowledge.intents:
        for edge in knowledge.graph.edges.get(intent, ()):
            parents[edge.target].append(intent)
    return {fact: intents[0] for fact, intents in parents.items() if len(intents) == 1}


def _foreign_facts(pack: Pack, rows: Iterable[Example]) -> Iterator[Rejected]:
    taught = _taught_intents(pack)
    for row in rows:
        for fact in _facts(row):
            if taught.get(fact, row.intent) != row.intent:
                cause = f"the fact `{fact}` belongs to `{taught[fact]}`, not to `{row.intent}`"
                yield Rejected(row, "example_conflict", cause, "one question cannot teach two intents")


def _unlabelled(labelled: LabelledFile) -> Iterator[Problem]:
    lines = [row.line for row in labelled.rows if not row.intent]
    if lines:
        message = f"skipped {counted(len(lines), 'row')} with no intent ({on_lines(lines)})"
        yield Problem("skipped", message, "", labelled.name, lines[0])
