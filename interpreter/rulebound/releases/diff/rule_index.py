"""A pack as a flat set of rules with ids, whichever files they are written in, and the way back to files."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from rulebound.core.documents.yaml_positions import Path
from rulebound.core.pack.folder import CONTRACTS
from rulebound.core.pack.model import Pack
from rulebound.host.packs import kind_of
from rulebound.knowledge.model import OUT_OF_SCOPE

# By kind of file and top-level key. Any other key is a `setting`.
_LISTS = {
    ("pack", "presets"): "preset",
    ("pipeline", "stages"): "stage",
    ("gates", "tables"): "table",
    ("injection", "patterns"): "pattern",
    ("intents", "intents"): "intent",
    ("knowledge", "sources"): "source",
    ("knowledge", "nodes"): "node",
    ("tools", "tools"): "tool",
    ("masking", "masks"): "mask",
}
_MAPPINGS = {("gates", "thresholds"): "threshold", ("injection", "parts"): "part", ("messages", "messages"): "message"}

ORDERED = ("stage", "row", "value", "edge")
"""The kinds whose order among their siblings can change a result."""


class Key(NamedTuple):
    kind: str
    id: str
    parent: str = ""
    """The table of a row, the stage of a value, the intent of a keyword, or where an edge starts."""


@dataclass(frozen=True)
class Rule:
    key: Key
    value: Any
    section: tuple[str, str]
    """The kind of file and the top-level key that it belongs under."""
    file: str = field(compare=False)
    path: Path = field(compare=False)


def flatten(pack: Pack, split: set[Key]) -> dict[Key, Rule]:
    """In the order written. The intents, tables and stages in `split` give their parts as rules of their own."""
    rules: dict[Key, Rule] = {}
    for whole in _wholes(pack):
        for rule in _parts(whole) if whole.key in split else (whole,):
            earlier = rules.get(rule.key)
            # One token's terms, and the out-of-scope examples, may be spread over several places.
            if earlier:
                rules[rule.key] = replace(earlier, value=earlier.value + rule.value)
            else:
                rules[rule.key] = rule
    return rules


def to_files(rules: Iterable[Rule]) -> dict[str, str]:
    """The files of a pack with these rules, as JSON, which is also YAML. Parts without their whole are dropped."""
    rules = list(rules)
    documents: dict[str, Any] = {}
    wholes = {rule.key: dict(rule.value) for rule in rules if rule.key.kind in ("intent", "table", "stage")}
    for rule in rules:
        (kind, id, parent), (file_kind, top) = rule.key, rule.section
        if file_kind == CONTRACTS:
            documents[id] = rule.value
            continue
        if file_kind in ("intents", "knowledge"):
            name = f"{file_kind}/all.yaml"
        else:
            name = f"{file_kind}.yaml"
        document = documents.setdefault(name, {})
        if kind == "row":
            wholes[Key("table", parent)].setdefault("rows", []).append(rule.value)
        elif kind == "value":
            wholes[Key("stage", parent)].setdefault("values", {})[id] = rule.value
        elif kind == "keyword":
            wholes[Key("intent", parent)].setdefault("keywords", {})[id] = rule.value
        elif kind == "examples" and id != OUT_OF_SCOPE:
            wholes[Key("intent", id)]["examples"] = rule.value
        elif kind == "synonym":
            document.setdefault(top, []).append({"token": id, "terms": rule.value})
        elif kind == "edge":
            document.setdefault(top, []).append({"from": parent, "to": id, **rule.value})
        elif rule.section in _LISTS:
            document.setdefault(top, []).append(wholes.get(rule.key, rule.value))
        elif rule.section in _MAPPINGS:
            document.setdefault(top, {})[id] = rule.value
        else:
            document[top] = rule.value
    return {name: json.dumps(document, ensure_ascii=False) for name, document in documents.items()}


def _wholes(pack: Pack) -> Iterator[Rule]:
    for name, document in pack.documents.items():
        file_kind = kind_of(name) or ""
        if file_kind == CONTRACTS:
            yield Rule(Key("contract", name), document.data, (file_kind, ""), name, ())
            continue
        for top, content in (document.data or {}).items():
            for key, value, path in _entries((file_kind, top), content):
                yield Rule(key, value, (file_kind, top), name, (top, *path))


def _entries(section: tuple[str, str], content: Any) -> Iterator[tuple[Key, Any, Path]]:
    file_kind, top = section
    if section in _LISTS:
        yield from ((Key(_LISTS[section], entry["id"]), entry, (index,)) for index, entry in enumerate(content))
    elif section in _MAPPINGS:
        yield from ((Key(_MAPPINGS[section], name), value, (name,)) for name, value in content.items())
    elif top == "synonyms":
        yield from ((Key("synonym", group["token"]), group["terms"], (index,)) for index, group in enumerate(content))
    elif top == "edges":
        for index, entry in enumerate(content):
            edge = {"relation": entry["relation"], "weight": entry.get("weight", 1)}
            for target in entry["to"] if isinstance(entry["to"], list) else [entry["to"]]:
                yield Key("edge", target, entry["from"]), edge, (index,)
    elif top == "outOfScope":
        yield Key("examples", OUT_OF_SCOPE), content, ()
    else:
        yield Key("setting", top, file_kind), content, ()


def _parts(whole: Rule) -> Iterator[Rule]:
    kind, id, _ = whole.key
    rest = dict(whole.value)
    parts: list[tuple[Key, Any, Path]] = []
    if kind == "table":
        parts = [(Key("row", row["id"], id), row, ("rows", index)) for index, row in enumerate(rest.pop("rows"))]
    elif kind == "stage":
        parts = [(Key("value", name, id), value, ("values", name)) for name, value in rest.pop("values", {}).items()]
    elif kind == "intent":
        words = rest.pop("keywords", {})
        parts = [(Key("keyword", word, id), weight, ("keywords", word)) for word, weight in words.items()]
        examples = rest.pop("examples", None)
        if examples:
            parts.append((Key("examples", id), examples, ("examples",)))
    yield replace(whole, value=rest)
    for key, value, path in parts:
        yield replace(whole, key=key, value=value, path=(*whole.path, *path))
