"""Brings a pack up to date with its changed source: an FAQ, or a decision table."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from rulebound.authoring.importing.decisions.updating import sync_table
from rulebound.authoring.importing.entries import ImportedIntent, Material, attack_test, sort_rows
from rulebound.authoring.importing.matching import Known, match_entries, near_duplicates
from rulebound.authoring.importing.merging import UNKNOWN, Merge, entry_record, merged_texts
from rulebound.authoring.importing.names import distinct, fingerprint
from rulebound.authoring.importing.pack_edits import source_id
from rulebound.authoring.importing.plan import Change, Side, Update
from rulebound.authoring.importing.record import (
    AnswerRecord,
    EntryRecord,
    Record,
    answer_digest,
    read_record,
    with_record,
)
from rulebound.authoring.importing.sources import read_faq
from rulebound.authoring.importing.topics import edits_of, without_presets
from rulebound.authoring.training.labelled import text_key
from rulebound.core.pack.folder import SOURCE_LOCK
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import InputError, Problem, UsageError
from rulebound.files.decoding import UserFile
from rulebound.host.packs import load_pack
from rulebound.knowledge.model import OUT_OF_SCOPE, Fact, is_knowledge, knowledge_of
from rulebound.phrases import counted, shortened


def sync(
    files: Mapping[str, str],
    source: UserFile,
    *,
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
    prefer: Side | None = None,
    root: str = "",
) -> Update:
    """`columns` is remembered from the last import. `root` goes before the pack's file names in messages."""
    pack = load_pack(files, root, allow_stale=True)
    record = read_record(files, root)
    if record.table:
        update = sync_table(pack, record, source, columns or {}, encoding, prefer)
    elif is_knowledge(pack):
        record = record.model_copy(update={"columns": record.columns | dict(columns or {})})
        update = _sync_faq(pack, record, source, encoding, prefer)
    else:
        message = f"the pack `{pack.name}` has no {SOURCE_LOCK}, so nothing says which of its rules came from a sheet"
        raise UsageError(
            Problem("bad_call", message, "make a pack from the sheet with `rulebound init DIR --from FILE`")
        )
    if not update.conflicts:
        load_pack(update.files, root, allow_stale=True)
    return update


def _sync_faq(pack: Pack, record: Record, source: UserFile, encoding: str | None, prefer: Side | None) -> Update:
    faq = read_faq(source, record.columns, encoding)
    # The entry of a row that cannot be read would look as if the source had dropped it.
    unreadable = [problem for problem in faq.file.problems if problem.severity == "error"]
    if unreadable:
        raise InputError(*unreadable)
    material = sort_rows(faq.file, attack_test(pack.patterns, pack.spelling), fate="left out")
    topics = list(material.topics)
    if not faq.names_intents:
        topics = _with_ids_of(pack, record, topics)
    restored = [topic for topic in topics if _is_retired(topic.id, pack, record)]
    if restored:
        pack = _restored(pack, [record.entries[topic.id] for topic in restored])
    merge = Merge(pack, edits_of(pack, Path(source.name).name), str(source), prefer)
    merge.changes += [Change("restored", topic.id, topic.label) for topic in restored]
    entries = _merged_entries(merge, record, topics, follows_heading=not faq.names_intents)
    entries |= _retired_entries(merge, record, entries, material)
    _merge_others(merge, record, material)
    moved = list(_moved_examples(merge, topics, material.out_of_scope))
    merge.edits.remove_sources(_source_ids(record.entries) - _source_ids(entries))
    after = {"entries": entries, "out_of_scope": tuple(sorted(material.out_of_scope)), "synonyms": material.synonyms}
    files = with_record(merge.edits.files(), record.model_copy(update=after))
    update = Update(files, tuple(merge.changes), tuple(merge.conflicts))
    duplicates = near_duplicates(topics, str(source), among=update.ids("added", "reworded"))
    files = without_presets(files, pack, update.ids("retired"))
    return replace(update, files=files, warnings=(*material.warnings, *moved, *duplicates))


def _facts_of(pack: Pack, intent: str) -> list[Fact]:
    graph = knowledge_of(pack).graph
    return [graph.nodes[edge.target] for edge in graph.edges.get(intent, ())]


def _with_ids_of(pack: Pack, record: Record, topics: Sequence[ImportedIntent]) -> list[ImportedIntent]:
    """Each entry under the id that the pack has for it, or under one that nothing has."""
    knowledge = knowledge_of(pack)
    known = {}
    for id in dict.fromkeys([*knowledge.intents, *record.entries]):
        answer = "\n".join(fact.text for fact in _facts_of(pack, id))
        if id in record.entries:
            known[id] = Known(record.entries[id].label, record.entries[id].questions, answer)
        else:
            known[id] = Known(knowledge.intents[id].query, knowledge.intents[id].examples, answer)
    unedited = {each.digest: id for id, entry in record.entries.items() for each in entry.answers.values()}
    for topic in topics:
        # What the owner has made of an answer must not hide that the source's is the same.
        id = unedited.get(answer_digest(topic.answer_text), "")
        if id:
            known[id] = replace(known[id], answer=topic.answer_text)
    ids = match_entries(known, topics)
    new = [topic.id for topic in topics if topic.id not in ids]
    ids |= distinct(new, str, {*known, *knowledge.graph.nodes})
    return [replace(topic, id=ids[topic.id]) for topic in topics]


def _is_retired(id: str, pack: Pack, record: Record) -> bool:
    return id in record.entries and bool(record.entries[id].retired) and id not in knowledge_of(pack).intents


def _restored(pack: Pack, entries: Sequence[EntryRecord]) -> Pack:
    files = dict(pack.files)
    for entry in entries:
        for name, text in entry.retired.items():
            while name in files:
                name = f"{name.removesuffix('.yaml')}-{fingerprint(text)}.yaml"
            files[name] = text
    return load_pack(files, allow_stale=True)


def _merged_entries(
    merge: Merge, record: Record, topics: Sequence[ImportedIntent], *, follows_heading: bool
) -> dict[str, EntryRecord]:
    entries, new = {}, []
    for topic in topics:
        before = record.entries.get(topic.id)
        if merge.edits.has("intents", topic.id):
            before = before or _unrecorded(merge.pack, topic)
            entries[topic.id] = merge.entry(topic, before, follows_heading=follows_heading)
        elif before and merge.prefer != "source":
            entries[topic.id] = before
            detail = "removed from the pack, and stays out; `--prefer source` brings it back"
            merge.changes.append(Change("kept", topic.id, topic.label, detail))
        else:
            new.append(topic)
    facts = merge.edits.add_topics(new)
    merge.changes += [Change("added", topic.id, topic.label) for topic in new]
    return entries | {topic.id: entry_record(topic, facts[topic.id], topic.label) for topic in new}


def _unrecorded(pack: Pack, topic: ImportedIntent) -> EntryRecord:
    """For an intent that no import is known to have written. Nothing is removed from it."""
    as_imported = entry_record(topic, [answer.text for answer in topic.answers], topic.label).answers
    answers = {}
    for fact in _facts_of(pack, topic.id):
        source = knowledge_of(pack).graph.sources[fact.source]
        unknown = AnswerRecord(digest=UNKNOWN, reference=source.url or source.title, asks=fact.asks)
        answers[fact.id] = as_imported.get(fact.text.strip(), unknown)
    return EntryRecord(label=topic.label, questions=(), answers=answers)


def _retired_entries(
    merge: Merge, record: Record, present: Mapping[str, EntryRecord], material: Material
) -> dict[str, EntryRecord]:
    """An entry whose row is there, but cannot be used, stays as it is."""
    unusable = {text_key(each.row.text) for each in material.left_out}
    entries = {}
    for id, before in record.entries.items():
        if id in present:
            continue
        if not merge.edits.has("intents", id):
            after = before if before.retired else None
        elif unusable.intersection(map(text_key, before.questions)):
            after = before
            merge.changes.append(Change("kept", id, before.label, "its row in the source cannot be used"))
        else:
            after = merge.retire(id, before)
        if after:
            entries[id] = after
    return entries


def _merge_others(merge: Merge, record: Record, material: Material) -> None:
    """The questions that are out of scope, and the synonyms."""
    own = knowledge_of(merge.pack).out_of_scope
    texts = merged_texts(own, record.out_of_scope, material.out_of_scope)
    added, removed = sorted({*texts} - {*own}), {*own} - {*texts}
    merge.edits.add_out_of_scope(added)
    merge.edits.remove_out_of_scope(removed)
    if added or removed:
        detail = f"{counted(len(added), 'question')} added, {len(removed):,} removed"
        merge.changes.append(Change("updated", OUT_OF_SCOPE, "Out of scope", detail))
    if material.synonyms == record.synonyms:
        return
    document = merge.pack.documents.get("synonyms.yaml")
    groups = {group["token"]: group for group in (document.data.get("synonyms", ()) if document else ())}
    for token in dict.fromkeys([*record.synonyms, *material.synonyms]):
        group = groups.get(token, {"token": token, "terms": []})
        terms = merged_texts(group["terms"], record.synonyms.get(token, ()), material.synonyms.get(token, ()))
        groups[token] = group | {"terms": terms}
        if terms != group["terms"]:
            merge.changes.append(Change("updated", "synonyms", f"Synonyms of “{token}”"))
    merge.edits.set_synonyms([group for group in groups.values() if group["terms"]])


def _moved_examples(merge: Merge, topics: Sequence[ImportedIntent], out_of_scope: Sequence[str]) -> Iterator[Problem]:
    """One text cannot be an example of two intents, so it goes where the source now has it."""
    edits = merge.edits
    places = {text_key(text): OUT_OF_SCOPE for text in out_of_scope}
    for topic in topics:
        if edits.has("intents", topic.id):
            taken = set(edits.get("intents", topic.id).get("examples", ())).intersection(topic.examples)
            places |= {text_key(text): topic.id for text in taken}
    knowledge = knowledge_of(merge.pack)
    held = {id: edits.get("intents", id).get("examples", []) for id in knowledge.intents if edits.has("intents", id)}
    for id, texts in (held | {OUT_OF_SCOPE: knowledge.out_of_scope}).items():
        moved = [text for text in texts if places.get(text_key(text), id) not in (id, OUT_OF_SCOPE)]
        if id == OUT_OF_SCOPE:
            edits.remove_out_of_scope(moved)
        else:
            edits.set("intents", id, "examples", [text for text in texts if text not in moved])
        for text in moved:
            message = f"the example “{shortened(text)}” moves from `{id}` to `{places[text_key(text)]}`"
            yield Problem("example_conflict", message, "", merge.source, severity="warning")
    kept = {text_key(text) for texts in held.values() for text in texts}
    edits.remove_out_of_scope([text for text in out_of_scope if text_key(text) in kept])


def _source_ids(entries: Mapping[str, EntryRecord]) -> set[str]:
    return {source_id(answer.reference) for entry in entries.values() for answer in entry.answers.values()}
