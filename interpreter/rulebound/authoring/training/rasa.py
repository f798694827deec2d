"""Reads the training data of Rasa 2 and 3."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from rulebound.authoring.training.labelled import Example, LabelledFile, Synonym, trimmed
from rulebound.core.documents.document import Document, parse_yaml
from rulebound.core.documents.yaml_positions import Path as DataPath
from rulebound.diagnostics import InputError, PackError, Problem
from rulebound.files.decoding import NAME_THE_ENCODING, read_text
from rulebound.knowledge.model import OUT_OF_SCOPE
from rulebound.phrases import shortened

_OUT_OF_SCOPE = ("out_of_scope", "nlu_fallback")
# [text](entity), [text](entity:value), [text]{"entity": …} and [text][{"entity": …}, …]
_ENTITY = re.compile(
    r"\[(?P<text>[^\[\]]+)\]"
    r"(?:\([^():]+(?::(?P<value>[^()]+))?\)|(?P<json>\{[^{}]+\}|\[\s*\{[^\[\]]+\}\s*\]))"
)


def read_rasa(path: Path, encoding: str | None = None) -> LabelledFile:
    try:
        document = parse_yaml(read_text(path, encoding, fix=NAME_THE_ENCODING), str(path))
    except PackError as error:
        raise InputError(*error.problems) from None
    if not isinstance(document.data, dict) or not isinstance(document.data.get("nlu"), list):
        message = "this is not Rasa NLU data: it has no list under `nlu`"
        fix = "give Rasa's nlu.yml, or a CSV or xlsx file with the columns `text` and `intent`"
        raise InputError(Problem("not_rasa", message, fix, str(path)))
    return _Reader(document).read()


class _Reader:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.rows: list[Example] = []
        self.synonyms: list[Synonym] = []
        self.problems: list[Problem] = []

    def read(self) -> LabelledFile:
        for index, item in enumerate(self.document.data["nlu"]):
            self._item(("nlu", index), item if isinstance(item, dict) else {})
        self._responses()
        for key in self.document.data:
            if key not in ("version", "nlu", "responses"):
                self._skip((key,), f"`{key}`", "only intents, synonyms and responses carry over")
        if not self.rows:
            fix = "add `- intent:` entries with `examples`"
            raise InputError(Problem("no_rows", "there is no intent with examples", fix, self.document.name))
        return LabelledFile(self.document.name, tuple(self.rows), tuple(self.problems), tuple(self.synonyms))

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
                self.rows.append(Example(line, self._without_markup(line, text), intent))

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

    def _responses(self) -> None:
        """A retrieval intent such as `faq/hours` is answered by `utter_faq/hours`. Other responses need a story."""
        responses = self.document.data.get("responses")
        intents, answers = {row.intent for row in self.rows if "/" in row.intent}, {}
        for name, variants in responses.items() if isinstance(responses, dict) else ():
            first = variants[0] if isinstance(variants, list) and variants else None
            text = first.get("text") if isinstance(first, dict) else None
            if (intent := name.removeprefix("utter_")) not in intents or not isinstance(text, str):
                self._skip(("responses", name), f"the response `{name}`", "it is not the text of a retrieval intent")
                continue
            answers[intent] = trimmed(text)
            if variants != [{"text": text}]:
                self._skip(("responses", name), f"all but the first text of `{name}`", "an answer is one plain text")
        self.rows = [replace(row, answer=answers.get(row.intent, "")) for row in self.rows]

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
