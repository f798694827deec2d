"""The files of a new pack: those that are kept under starter/, and those that are made from imported rows."""

import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from rulebound.authoring.importing.entries import ImportedIntent, Material, is_url
from rulebound.core.documents.document import parse_yaml
from rulebound.core.documents.editing import dump_yaml
from rulebound.core.pack.model import FORMAT
from rulebound.host.packs import kind_of
from rulebound.knowledge.text.language import starter_language

SCHEMA_FOLDER = ".schemas"
SUITE_FOLDER = "suite/"
_STARTER = Path(__file__).parent / "starter"
_LONGEST_STEM = 48
# Windows keeps these names for devices, whatever the suffix.
_TAKEN = ("con", "prn", "aux", "nul", *(f"{port}{digit}" for port in ("com", "lpt") for digit in range(10)))
_OUT_OF_SCOPE, _SOURCES = "out-of-scope", "sources"


@dataclass(frozen=True)
class Placed:
    """A topic, with the names that it has in the pack."""

    topic: ImportedIntent
    stem: str
    nodes: tuple[str, ...]
    """The id of each answer."""

    @property
    def file(self) -> str:
        return f"intents/{self.stem}.yaml"


def starter_files(*parts: str) -> dict[str, str]:
    """The files under these folders of starter/, by their path in a pack."""
    files = {
        path.relative_to(_STARTER / part).as_posix(): path.read_text(encoding="utf-8")
        for part in parts
        for path in sorted((_STARTER / part).rglob("*.yaml"))
    }
    if "common" in parts:
        files["language.yaml"] = starter_language(FORMAT)
    return files


def with_schema_lines(files: Mapping[str, str]) -> dict[str, str]:
    """Points an editor from each file to the pack's own copy of its schema."""

    kinds = {name: kind_of(name) or ("cases" if "/cases/" in name else "suite") for name in files}
    return {name: f"{schema_line(name, kinds[name])}\n{text}" for name, text in files.items()}


def schema_line(name: str, kind: str) -> str:
    return f"# yaml-language-server: $schema={'../' * name.count('/') or './'}{SCHEMA_FOLDER}/{kind}.schema.json"


def commented(kind: str, data: Any) -> str:
    comment = "".join(f"# {line}".rstrip() + "\n" for line in _comments()[kind].splitlines())
    return comment + dump_yaml(data)


@cache
def _comments() -> dict[str, str]:
    return dict(parse_yaml(starter_files("imported")["comments.yaml"], "comments.yaml").data)


def slug(text: str, *, chinese: bool = False) -> str:
    """What is safe in a file name on every system, which may be nothing."""
    words = re.findall("[a-z0-9_\u4e00-\u9fff]+" if chinese else "[a-z0-9_]+", text.lower())
    return "-".join(words)[:_LONGEST_STEM].strip("-_")


def unique(wanted: str, taken: set[str]) -> str:
    """Adds a number where the name is taken, and takes it."""
    name, number = wanted, 1
    while name in taken:
        number += 1
        name = f"{wanted}-{number}"
    taken.add(name)
    return name


def place(topics: Iterable[ImportedIntent]) -> list[Placed]:
    topics = list(topics)
    stems, ids = {*_TAKEN, _OUT_OF_SCOPE, _SOURCES}, {topic.label for topic in topics}
    chinese = sys.getfilesystemencoding() == "utf-8"
    placed = []
    for topic in topics:
        stem = unique(slug(topic.label, chinese=chinese) or "intent", stems)
        placed.append(Placed(topic, stem, tuple(unique(f"{stem}.answer", ids) for _ in topic.answers)))
    return placed


def intent_file(topic: ImportedIntent, query: str, keywords: Mapping[str, float]) -> str:
    entry = {"id": topic.label, "label": topic.label, "query": query, "keywords": keywords, "examples": topic.examples}
    return commented("intent", {"intents": [{key: value for key, value in entry.items() if value}]})


def imported_files(material: Material, placed: list[Placed], origin: str) -> dict[str, str]:
    """`origin` is the name of the file that the rows came from."""
    files = {each.file: intent_file(each.topic, each.topic.examples[0], {}) for each in placed}
    if material.out_of_scope:
        files[f"intents/{_OUT_OF_SCOPE}.yaml"] = commented("outOfScope", {"outOfScope": material.out_of_scope})
    groups = [{"token": token, "terms": terms} for token, terms in material.synonyms.items()]
    files["synonyms.yaml"] = commented("synonyms", {"synonyms": groups})
    return files | dict(_knowledge(placed, origin))


def _knowledge(placed: list[Placed], origin: str) -> Iterator[tuple[str, str]]:
    references = dict.fromkeys(answer.source for each in placed for answer in each.topic.answers)
    if not references:
        yield "knowledge/answers.yaml", commented("noAnswers", {"nodes": []})
        return
    ids = {reference: f"source-{number}" for number, reference in enumerate(references, 1)}
    sources = [{"id": id, **_source(reference, origin), "official": False} for reference, id in ids.items()]
    yield f"knowledge/{_SOURCES}.yaml", commented("sources", {"sources": sources})
    for each in (each for each in placed if each.nodes):
        nodes = []
        for id, answer in zip(each.nodes, each.topic.answers, strict=True):
            when = {"always": True} if len(each.nodes) == 1 else {"asks": answer.asks}
            nodes.append({"id": id, "text": answer.text, "source": ids[answer.source], **when})
        edges = [{"from": each.topic.label, "relation": "answered_by", "to": each.nodes}]
        yield f"knowledge/{each.stem}.yaml", commented("answers", {"nodes": nodes, "edges": edges})


def _source(reference: str, origin: str) -> dict[str, str]:
    if is_url(reference):
        return {"title": reference.partition("://")[2], "url": reference}
    return {"title": reference or origin}
