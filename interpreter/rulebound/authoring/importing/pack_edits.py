"""Edits a knowledge pack's intents and facts by their ids, in whichever files its owner keeps them."""

import sys
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from rulebound.authoring.importing import layout
from rulebound.authoring.importing.entries import ImportedIntent, is_url
from rulebound.authoring.importing.names import DEVICES, ascii_slug, distinct, fingerprint, slug
from rulebound.core.documents.editing import Editor, dump_yaml
from rulebound.host.packs import kind_of

OWN_FILE = "imported"
"""The id of the source that an answer without a link cites."""
_RELATION = "answered_by"
_SOURCES = "knowledge/sources.yaml"
_OUT_OF_SCOPE = "intents/out-of-scope.yaml"
_SYNONYMS = "synonyms.yaml"
# Past this many new entries, they share files: a pack may have only so many.
_MOST_OWN_FILES = 2_000


class PackEdits:
    """`data` is what each file holds. A list is named by its key: `intents`, `nodes`, `sources` and so on."""

    def __init__(self, files: Mapping[str, str], data: Mapping[str, Any], origin: str) -> None:
        self._files = dict(files)
        self._data = {name: held or {} for name, held in data.items() if kind_of(name) in ("intents", "knowledge")}
        self._origin = origin
        self._editors: dict[str, Editor] = {}
        self._homes: dict[str, dict[str, str]] = defaultdict(dict)
        self._new_sources: dict[str, dict[str, Any]] = {}
        for name, held in self._data.items():
            for key in ("intents", "nodes", "sources"):
                self._homes[key] |= {entry["id"]: name for entry in held.get(key, ())}

    def has(self, key: str, id: str) -> bool:
        return id in self._homes[key]

    def home(self, key: str, id: str) -> str:
        return self._homes[key][id]

    def get(self, key: str, id: str) -> dict[str, Any]:
        return dict(next(entry for entry in self._list(self.home(key, id), key) if entry["id"] == id))

    def set(self, key: str, id: str, field: str, value: Any) -> None:
        """An empty value removes the field."""
        entry = self.get(key, id)
        if (entry.get(field) or None) == (value or None):
            return
        name = self.home(key, id)
        path = (key, self._list(name, key).index(entry), field)
        if value:
            self._editor(name).set(path, value)
        else:
            self._editor(name).remove(path)

    def add_topics(self, topics: Sequence[ImportedIntent]) -> dict[str, list[str]]:
        """Gives the ids of each one's facts."""
        stems = self._stems([topic.id for topic in topics])
        names = distinct([topic.id for topic in topics], slug)
        intents, nodes, edges = defaultdict(list), defaultdict(list), defaultdict(list)
        facts: dict[str, list[str]] = {}
        for topic in topics:
            stem, is_sole = stems[topic.id], len(topic.answers) == 1
            entry = {"id": topic.id, "label": topic.label, "examples": topic.examples}
            intents[stem].append(entry)
            self._homes["intents"][topic.id] = f"intents/{stem}.yaml"
            facts[topic.id] = []
            for answer in topic.answers:
                asks = None if is_sole else answer.asks
                node = self._node(names[topic.id], answer.text, answer.source, asks, f"knowledge/{stem}.yaml")
                nodes[stem].append(node)
                facts[topic.id].append(node["id"])
            if topic.answers:
                edges[stem].append({"from": topic.id, "relation": _RELATION, "to": facts[topic.id]})
        for stem in intents:
            self._create(f"intents/{stem}.yaml", "intent", {"intents": intents[stem]})
        for stem in edges:
            self._create(f"knowledge/{stem}.yaml", "answers", {"nodes": nodes[stem], "edges": edges[stem]})
        return facts

    def add_fact(self, intent: str, text: str, reference: str, asks: Sequence[str] | None) -> str:
        """With None for `asks`, it is given for every question of the intent."""
        homes = [name for name in self._data if any(edge["from"] == intent for edge in self._list(name, "edges"))]
        name = homes[0] if homes else self.home("intents", intent).replace("intents/", "knowledge/", 1)
        node = self._node(slug(intent), text, reference, asks, name)
        self._append(name, "answers", "nodes", [node])
        self._append(name, "answers", "edges", [{"from": intent, "relation": _RELATION, "to": [node["id"]]}])
        return str(node["id"])

    def source_for(self, reference: str) -> str:
        """The id of the source with this address or title, which is added if it is new."""
        id = source_id(reference)
        if not self.has("sources", id) and id not in self._new_sources:
            entry = {"id": id, "title": reference or self._origin}
            if is_url(reference):
                entry |= {"title": reference.partition("://")[2], "url": reference}
            self._new_sources[id] = entry | {"official": False}
        return id

    def describe_source(self, id: str, title: str, official: bool) -> None:
        """A blank title leaves the one that it has."""
        fields: dict[str, Any] = {"official": official}
        if title:
            fields["title"] = title
        if id in self._new_sources:
            self._new_sources[id] |= fields
            return
        name = self.home("sources", id)
        entry = self.get("sources", id)
        self._editor(name).set(("sources", self._list(name, "sources").index(entry)), entry | fields)

    def unlink(self, origin: str, fact: str) -> None:
        """The fact stays, for whatever else leads to it."""
        for name in self._data:
            for index, edge in reversed(list(enumerate(self._list(name, "edges")))):
                if edge["from"] != origin or fact not in _targets(edge):
                    continue
                if _targets(edge) == {fact}:
                    self._editor(name).remove(("edges", index))
                else:
                    self._editor(name).set(("edges", index, "to"), [id for id in edge["to"] if id != fact])

    def add_out_of_scope(self, texts: Sequence[str]) -> None:
        homes = [name for name in self._data if self._list(name, "outOfScope")]
        self._append(next(iter(homes), _OUT_OF_SCOPE), "outOfScope", "outOfScope", texts)

    def remove_out_of_scope(self, texts: Collection[str]) -> None:
        for name in self._data:
            self._remove(name, "outOfScope", [text for text in self._list(name, "outOfScope") if text in texts])

    def set_synonyms(self, groups: list[dict[str, Any]]) -> None:
        if _SYNONYMS not in self._files:
            self._create(_SYNONYMS, "synonyms", {"synonyms": groups})
        else:
            self._editor(_SYNONYMS).set(("synonyms",), groups)

    def remove(self, intents: Collection[str], facts: Collection[str]) -> dict[str, str]:
        """Removes these with their edges, and gives the files that would put them back."""
        gone, undoing = {*intents, *facts}, {}
        for name in self._data:
            removed = {
                "intents": [entry for entry in self._list(name, "intents") if entry["id"] in intents],
                "nodes": [entry for entry in self._list(name, "nodes") if entry["id"] in facts],
                "edges": [edge for edge in self._list(name, "edges") if edge["from"] in gone or _targets(edge) <= gone],
            }
            before = self._text(name) if any(removed.values()) else ""
            for key, entries in removed.items():
                self._remove(name, key, entries)
            for index, edge in enumerate(self._list(name, "edges")):
                if _targets(edge) & gone:
                    self._editor(name).set(("edges", index, "to"), [id for id in edge["to"] if id not in gone])
            if before:
                parts = {key: entries for key, entries in removed.items() if entries}
                undoing[name] = before if self._is_emptied(name) else dump_yaml(parts)
        for key, ids in (("intents", intents), ("nodes", facts)):
            self._homes[key] = {id: name for id, name in self._homes[key].items() if id not in ids}
        return undoing

    def remove_sources(self, ids: Iterable[str]) -> None:
        """Those that no fact cites."""
        cited = {node["source"] for name in self._data for node in self._list(name, "nodes")}
        for id in sorted(set(ids) - cited):
            self._new_sources.pop(id, None)
            if self.has("sources", id):
                self._remove(self.home("sources", id), "sources", [self.get("sources", id)])

    def files(self) -> dict[str, str]:
        self._append(_SOURCES, "sources", "sources", list(self._new_sources.values()))
        self._homes["sources"] |= dict.fromkeys(self._new_sources, _SOURCES)
        self._new_sources = {}
        return {name: self._text(name) for name in self._files if not self._is_emptied(name)}

    def _node(self, stem: str, text: str, reference: str, asks: Sequence[str] | None, home: str) -> dict[str, Any]:
        id = f"{stem}.answer"
        if asks is not None:
            id += f"-{fingerprint(min(asks, default=text))}"
        while self.has("nodes", id) or self.has("intents", id):
            id += f"-{fingerprint(text)}"
        self._homes["nodes"][id] = home
        when = {"always": True} if asks is None else {"asks": list(asks)}
        return {"id": id, "text": text, "source": self.source_for(reference), **when}

    def _stems(self, ids: Sequence[str]) -> dict[str, str]:
        taken = {name.partition("/")[2].removesuffix(".yaml").lower() for name in self._files}
        taken |= {*DEVICES, "sources", "out-of-scope"}
        if len(ids) > _MOST_OWN_FILES:
            parts = {id: f"part {fingerprint(id, 2)}" for id in ids}
            names = distinct(parts.values(), slug, taken)
            return {id: names[part] for id, part in parts.items()}
        return distinct(ids, slug if sys.getfilesystemencoding() == "utf-8" else ascii_slug, taken)

    def _list(self, name: str, key: str) -> list[Any]:
        held = self._editors[name].data if name in self._editors else self._data[name]
        return list((held or {}).get(key) or ())

    def _editor(self, name: str) -> Editor:
        if name not in self._editors:
            self._editors[name] = Editor(self._files[name], name=name)
        return self._editors[name]

    def _text(self, name: str) -> str:
        return self._editors[name].result() if name in self._editors else self._files[name]

    def _is_emptied(self, name: str) -> bool:
        return name in self._editors and name in self._data and not any(self._editors[name].data.values())

    def _create(self, name: str, comment: str, data: dict[str, Any]) -> None:
        self._files |= layout.with_schema_lines({name: layout.commented(comment, data)})
        self._data[name] = data

    def _append(self, name: str, comment: str, key: str, entries: Sequence[Any]) -> None:
        if entries and name in self._files:
            self._editor(name).append((key,), *entries)
        elif entries:
            self._create(name, comment, {key: entries})

    def _remove(self, name: str, key: str, entries: Sequence[Any]) -> None:
        for entry in entries:
            self._editor(name).remove((key, self._list(name, key).index(entry)))


def source_id(reference: str) -> str:
    return f"source-{fingerprint(reference, 10)}" if reference else OWN_FILE


def _targets(edge: Mapping[str, Any]) -> set[str]:
    return {edge["to"]} if isinstance(edge["to"], str) else set(edge["to"])
