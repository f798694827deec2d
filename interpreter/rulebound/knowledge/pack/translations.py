"""Reads the texts that a pack has in further languages."""

from rulebound.core.expressions import Template
from rulebound.core.pack.compiling import compile_messages
from rulebound.core.pack.reader import Place, Reader
from rulebound.knowledge.model import Translations


def read_translations(entry: Place) -> Translations:
    if entry.is_faulty:
        return {}
    return {language: dict(texts.value) for language, texts in entry["translations"].fields().items()}


def read_translated_messages(reader: Reader) -> dict[str, dict[str, Template]]:
    file = reader.file("messages")
    found = {}
    for language, messages in file["translations"].fields().items():
        for name, place in messages.fields().items():
            if name not in file["messages"].fields():
                fix = "add it under `messages`, or correct its id"
                place.error("unknown_id", f"there is no message `{name}` to translate", fix, key=True)
        found[language] = compile_messages(messages)
    return found
