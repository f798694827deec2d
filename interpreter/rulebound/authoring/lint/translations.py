"""Texts that a pack lacks in a language that it answers in."""

from rulebound.core.pack.model import Pack
from rulebound.core.pack.reader import Place, Reader
from rulebound.knowledge.model import knowledge_of
from rulebound.knowledge.translating import languages_of


def check_translations(pack: Pack, reader: Reader) -> None:
    for language in languages_of(knowledge_of(pack)):
        for entry in reader.entries("intents", "intents"):
            _check_entry(entry, "intent", ("label", "query", "caveat"), language)
        for entry in reader.entries("knowledge", "nodes"):
            _check_entry(entry, "fact", ("text", "note", "question"), language)
        file = reader.file("messages")
        for name, place in file["messages"].fields().items():
            if not file["translations"][language][name]:
                _report(place, f"the message `{name}` has no text", language, is_key=True)


def _check_entry(entry: Place, noun: str, fields: tuple[str, ...], language: str) -> None:
    missing = [f"`{field}`" for field in fields if entry[field] and not entry["translations"][language][field]]
    if missing:
        _report(entry["id"], f"the {noun} `{entry.get('id')}` has no {' or '.join(missing)}", language, is_key=False)


def _report(place: Place, lack: str, language: str, *, is_key: bool) -> None:
    message = f"{lack} in `{language}`, so someone who asks in that language gets the original"
    fix = f"add it under `translations`, `{language}`"
    place.error("missing_translation", message, fix, key=is_key, severity="warning")
