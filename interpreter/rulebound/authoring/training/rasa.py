"""Reads the training data of Rasa 2 and 3: one file, or a project's folder."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from rulebound.authoring.training.labelled import Example, LabelledFile, Synonym, trimmed
from rulebound.authoring.training.rasa_responses import Responses
from rulebound.core.documents.document import Document, parse_yaml
from rulebound.core.documents.yaml_positions import Path as DataPath
from rulebound.diagnostics import InputError, PackError, Problem
from rulebound.files.decoding import NAME_THE_ENCODING, UserFile, read_text
from rulebound.knowledge.model import OUT_OF_SCOPE
from rulebound.phrases import shortened

_SUFFIXES = (".yml", ".yaml")
_OUT_OF_SCOPE = ("out_of_scope", "nlu_fallback")
# [text](entity), [text](entity:value), [text]{"entity": …} and [text][{"entity": …}, …]
_ENTITY = re.compile(
    r"\[(?P<text>[^\[\]]+)\]"
    r"(?:\([^():]+(?::(?P<value>[^()]+))?\)|(?P<json>\{[^{}]+\}|\[\s*\{[^\[\]]+\}\s*\]))"
)


def is_rasa(path: UserFile) -> bool:
    return path.suffix.lower() in _SUFFIXES or (isinstance(path, Path) and path.is_dir())


def read_rasa(path: UserFile, encoding: str | None = None) -> LabelledFile:
    files = _project_files(path) if isinstance(path, Path) and path.is_dir() else [path]
    documents = [_parse(file, encoding) for file in files]
    documents = [document for document in documents if isinstance(document.data, dict)]
    readers = [_Reader(document) for document in documents if isinstance(document.data.get("nlu"), list)]
    if not readers:
        message = "this is not Rasa NLU data: it has no list under `nlu`"
        fix = "give a Rasa project's folder or its nlu.yml; or an FAQ as one Markdown, HTML, CSV or xlsx file"
        raise InputError(Problem("not_rasa", message, fix, str(path)))
    for reader in readers:
        reader.read()
    rows = [row for reader in readers for row in reader.rows]
    if not rows:
        fix = "add `- intent:` entries with `examples`"
        raise InputError(Problem("no_rows", "there is no intent with examples", fix, str(path)))
    responses = Responses(documents)
    answers = responses.answers({row.intent for row in rows} - {OUT_OF_SCOPE})
    return LabelledFile(
        str(path),
        tuple(replace(row, answer=answers.get(row.intent, "")) for row in rows),
        (*(problem for reader in readers for problem in reader.problems), *responses.problems),
        tuple(synonym for reader in readers for synonym in reader.synonyms),
    )


def _project_files(folder: Path) -> list[UserFile]:
    """Where Rasa itself looks. Its settings, credentials and tests are not read."""
    patterns = ("domain*", "nlu*", "responses*", "rules*", "stories*", "domain/**/*", "data/**/*")
    found = {path for pattern in patterns for path in folder.glob(pattern)}
    return [path for path in sorted(found) if path.suffix.lower() in _SUFFIXES and not path.name.startswith(".")]


def _parse(file: UserFile, encoding: str | None) -> Document:
    try:
        return parse_yaml(read_text(file, encoding, fix=NAME_THE_ENCODING), str(file))
    except PackError as error:
        raise InputError(*error.problems) from None


class _Reader:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.rows: list[Example] = []
        self.synonyms: list[Synonym] = []
        self.problems: list[Problem] = []

    def read(self) -> None:
        for index, item in enumerate(self.document.data["nlu"]):
            self._item(("nlu", index), item if isinstance(item, dict) else {})
        for key in self.document.data:
            if key not in ("version", "nlu", "responses", "rules", "stories"):
                self._skip((key,), f"`{key}`", "only intents, synonyms and responses carry over")

    def _item(self, path: DataPath, item: dict[str, Any]) -> None:
        kind = next((kind for kind in ("intent", "synonym", "regex", "lookup") if kind in item), None)
        if kind is None:
            self._skip(path, "this entry", "it names no `intent` or `synonym`")
            return
        name = self._text((*path, kind), item[kind])
        if kind in ("regex", "lookup"):
            self._skip(path, f"the {kind} `{name}`", "a pack extracts no entities; add telling words as `keywords`")
            return
        examples = list(self._examples((*path, "examples"), item.get("examples")))
        if not examples:
            self._skip(path, f"the {kind} `{name}`", "it has no examples")
        for line, text in examples:
            if kind == "synonym":
                self.synonyms.append(Synonym(line, name, text))
            else:
                intent = OUT_OF_SCOPE if name.partition("/")[0] in _OUT_OF_SCOPE else name
                self.rows.append(Example(line, self._without_markup(line, text), intent, file=self.document.name))

    def _examples(self, path: DataPath, value: Any) -> Iterator[tuple[int, str]]:
        if isinstance(value, list):
            for index, entry in enumerate(value):
                at, text = ((index, "text"), entry.get("text")) if isinstance(entry, dict) else ((index,), entry)
                yield self._line((*path, *at)), self._text((*path, *at), text)
        elif isinstance(value, str):
            for line, text in enumerate(value.lstrip().split("\n"), self._line(path)):
                if text.lstrip().startswith("-"):
                    yield line, trimmed(text.lstrip()[1:])
                elif text.strip():
                    message = f"skipped `{shortened(text)}`, as Rasa does"
                    fix = "start the line with `- ` if it is an example"
                    self.problems.append(Problem("skipped", message, fix, self.document.name, line, severity="warning"))

    def _without_markup(self, line: int, text: str) -> str:
        def plain(found: re.Match[str]) -> str:
            values = _entity_values(found["json"]) if found["json"] else [found["value"]]
            if values is None or (found["value"] or "").startswith("//"):  # brackets or a link, as a user typed them
                return found[0]
            self.synonyms += [Synonym(line, value, found["text"]) for value in values if isinstance(value, str)]
            return found["text"]

        return _ENTITY.sub(plain, text)

    def _text(self, path: DataPath, value: Any) -> str:
        """The value as it was typed: the label `1.10` is not the number 1.1."""
        return trimmed(value if isinstance(value, str) else self.document.source(path) or "")

    def _line(self, path: DataPath) -> int:
        return self.document.problem(path, "", "").line

    def _skip(self, path: DataPath, what: str, why: str) -> None:
        message = f"skipped {what}: {why}"
        self.problems.append(Problem("skipped", message, "", self.document.name, self._line(path), severity="warning"))


def _entity_values(annotation: str) -> list[Any] | None:
    """None when the brackets hold something other than entities."""
    try:
        data = json.loads(annotation)
    except ValueError:
        return None
    entities = data if isinstance(data, list) else [data]
    if not all(isinstance(entity, dict) and "entity" in entity for entity in entities):
        return None
    return [entity.get("value") for entity in entities]
