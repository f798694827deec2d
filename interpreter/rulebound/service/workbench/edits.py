"""The edits behind the forms. Each gives a file's new text, in which only the entries that differ are touched."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from rulebound.core.documents.document import Document, parse_yaml
from rulebound.core.documents.editing import Editor, append_item
from rulebound.core.documents.matching import origins
from rulebound.core.documents.yaml_positions import Path
from rulebound.core.pack.folder import GATES
from rulebound.core.text.normalise import is_blank, normalise
from rulebound.diagnostics import PackError, Problem
from rulebound.host.packs import kind_of
from rulebound.knowledge.model import OUT_OF_SCOPE
from rulebound.phrases import one_line
from rulebound.service.workbench.language import RefusedError

SYNONYMS = "synonyms.yaml"


@dataclass(frozen=True)
class EditableIntent:
    """An intent, or one file's out-of-scope examples, and where it is written."""

    id: str
    label: str
    file: str
    path: Path
    keywords: dict[str, str]
    examples: list[str]

    @property
    def examples_path(self) -> Path:
        return (*self.path, "examples") if self.path else ("outOfScope",)


@dataclass(frozen=True)
class Threshold:
    name: str
    value: str
    comment: str


@lru_cache(maxsize=512)
def _parsed(text: str, name: str) -> Document:
    return parse_yaml(text, name)


def topics(files: Mapping[str, str]) -> list[EditableIntent]:
    """Read from the texts, so that the forms still open when a draft has a fault somewhere."""
    found: list[EditableIntent] = []
    for name in sorted(name for name in files if kind_of(name) == "intents"):
        with suppress(PackError):
            found += _topics(_parsed(files[name], name))
    return sorted(found, key=lambda topic: not topic.path)


def unreadable(files: Mapping[str, str], kind: str) -> list[Problem]:
    """Why a form leaves out some files of this kind."""
    problems: list[Problem] = []
    for name in sorted(name for name in files if kind_of(name) == kind):
        try:
            _parsed(files[name], name)
        except PackError as error:
            problems += error.problems
    return problems


def _topics(document: Document) -> Iterator[EditableIntent]:
    for index, entry in enumerate(_at(document, ("intents",), list)):
        path: Path = ("intents", index)
        if isinstance(entry, dict) and "id" in entry:
            name = _typed(document, (*path, "id"), entry["id"])
            keywords = {word: str(weight) for word, weight in _at(document, (*path, "keywords"), dict).items()}
            examples = _texts(document, (*path, "examples"))
            yield EditableIntent(name, str(entry.get("label", name)), document.name, path, keywords, examples)
    if "outOfScope" in _at(document, (), dict):
        yield EditableIntent(OUT_OF_SCOPE, "", document.name, (), {}, _texts(document, ("outOfScope",)))


def with_topic(text: str, topic: EditableIntent, keywords: Sequence[tuple[str, str]], examples: Sequence[str]) -> str:
    weights = {word.strip(): _number(word, weight) for word, weight in keywords if not is_blank(word)}
    words = [word.strip() for word, _ in keywords if not is_blank(word)]
    twice = [word for word in weights if words.count(word) > 1]
    if twice:
        raise RefusedError("refused.twice", name=twice[0])
    editor = Editor(text, name=topic.file)
    _set_keywords(editor, topic, weights)
    _set_list(editor, topic.examples_path, topic.examples, examples)
    return editor.result()


def _set_keywords(editor: Editor, topic: EditableIntent, weights: Mapping[str, float]) -> None:
    """A corrected word is renamed, so that it keeps its comment and its place."""
    path = (*topic.path, "keywords")
    old_words = list(topic.keywords)
    came_from = origins(old_words, list(weights))
    for place, (word, weight) in enumerate(weights.items()):
        old_weight = None
        if place in came_from:
            old_word = old_words[came_from[place]]
            old_weight = topic.keywords[old_word]
            editor.rename((*path, old_word), word)
        if old_weight not in (str(weight), str(float(weight))):
            editor.set((*path, word), weight)
    for place, word in enumerate(old_words):
        if place not in came_from.values():
            editor.remove((*path, word))


def with_example(files: Mapping[str, str], intent: str, question: str) -> tuple[str, str]:
    """The file that takes the question as an example of the intent, and its new text."""
    known, question = topics(files), one_line(question)
    for topic in known:
        if normalise(question) in map(normalise, topic.examples):
            raise RefusedError("refused.already_example", 409, name=topic.id)
    target = next((topic for topic in known if topic.id == intent), None)
    if target is None and intent == OUT_OF_SCOPE and known:
        target = EditableIntent(intent, "", known[0].file, (), {}, [])
    if target is None:
        raise RefusedError("refused.choose_intent")
    return target.file, append_item(files[target.file], target.examples_path, question, name=target.file)


def synonym_groups(text: str) -> list[tuple[str, list[str]]]:
    document = _parsed(text, SYNONYMS)
    return [
        (_typed(document, ("synonyms", i, "token"), group["token"]), _texts(document, ("synonyms", i, "terms")))
        if isinstance(group, dict) and "token" in group
        else ("", [])
        for i, group in enumerate(_at(document, ("synonyms",), list))
    ]


def with_synonyms(text: str, groups: Sequence[tuple[str, str]]) -> str:
    """`groups` has a row for each group in the file, in order, and then the new ones. An empty row is removed."""
    old = synonym_groups(text)
    # A list that was not touched is not split again, since a term may hold a comma.
    untouched = {one_line(", ".join(terms)): terms for _, terms in old}
    rows = [(token.strip(), untouched.get(one_line(terms)) or _split(terms)) for token, terms in groups]
    half = [token or terms[0] for token, terms in rows if bool(token) != bool(terms)]
    if half:
        raise RefusedError("refused.half_group", name=half[0])
    editor = Editor(text, name=SYNONYMS)
    for token, terms in rows[len(old) :]:
        if token:
            editor.append(("synonyms",), {"token": token, "terms": terms})
    for index, ((token, terms), (was, old_terms)) in reversed(list(enumerate(zip(rows, old, strict=False)))):
        if not token:
            # A group too faulty to show is left for the owner to mend in the file.
            if was:
                editor.remove(("synonyms", index))
            continue
        if token != was:
            editor.set(("synonyms", index, "token"), token)
        _set_list(editor, ("synonyms", index, "terms"), old_terms, terms)
    return editor.result()


def thresholds(text: str) -> list[Threshold]:
    """Each with the comment written above or beside it, which is where an owner explains it."""
    document, lines, found = _parsed(text, GATES), text.split("\n"), []
    for name, value in _at(document, ("thresholds",), dict).items():
        line = document.problem(("thresholds", name), "", "", key=True).line - 1
        comments = re.findall(r"\s#\s*(.*)", lines[line])
        while line > 0 and (above := re.fullmatch(r"\s+#\s*(.*)", lines[line - 1])):
            comments.insert(0, above[1])
            line -= 1
        found.append(Threshold(name, _typed(document, ("thresholds", name), value), " ".join(comments)))
    return found


def with_thresholds(text: str, values: Mapping[str, str]) -> str:
    editor = Editor(text, name=GATES)
    for old in thresholds(text):
        if values.get(old.name, old.value).strip() != old.value:
            editor.set(("thresholds", old.name), _number(old.name, values[old.name]))
    return editor.result()


def _set_list(editor: Editor, path: Path, old: Sequence[str], given: Sequence[str]) -> None:
    """Order means nothing in these lists, so what stays or is corrected is left where it is, with its comments."""
    wanted = list(dict.fromkeys(one_line(item) for item in given if not is_blank(item)))
    have = [one_line(item) for item in old]
    came_from = origins(have, wanted)
    for place, origin in came_from.items():
        if have[origin] != wanted[place]:
            editor.set((*path, origin), wanted[place])
    editor.append(path, *(item for place, item in enumerate(wanted) if place not in came_from))
    for index in reversed(range(len(have))):
        if index not in came_from.values() and have[index] not in wanted:
            editor.remove((*path, index))


def _split(terms: str) -> list[str]:
    return [term.strip() for term in re.split(r"[,，、;；\n]", terms) if not is_blank(term)]


def _number(name: str, typed: str) -> float:
    text = normalise(typed).strip().replace("。", ".").replace("−", "-")
    if not re.fullmatch(r"[+-]?(\d{1,15}(\.\d*)?|\.\d+)", text):
        raise RefusedError("refused.not_a_number", name=name, value=typed[:40])
    return float(text) if "." in text else int(text)


def _at(document: Document, path: Path, kind: type) -> Any:
    """The list or mapping at `path`, or an empty one where the file has something else."""
    value = document.data
    try:
        for step in path:
            value = value[step]
    except (LookupError, TypeError):
        return kind()
    return value if isinstance(value, kind) else kind()


def _texts(document: Document, path: Path) -> list[str]:
    return [_typed(document, (*path, index), item) for index, item in enumerate(_at(document, path, list))]


def _typed(document: Document, path: Path, value: Any) -> str:
    return value if isinstance(value, str) else document.source(path) or str(value)
