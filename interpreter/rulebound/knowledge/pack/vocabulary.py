"""Reads intents and synonyms."""

from rulebound.core.expressions import NULL, STRING, Type, type_of, union
from rulebound.core.pack.reader import Place, Reader
from rulebound.knowledge.model import OUT_OF_SCOPE, Intent
from rulebound.knowledge.pack.translations import read_translations
from rulebound.knowledge.text.language import Language


def read_intents(reader: Reader, language: Language) -> dict[str, Intent]:
    return reader.by_id(reader.entries("intents", "intents"), "intent", lambda entry: _intent(entry, language))


def _intent(entry: Place, language: Language) -> Intent:
    if entry.get("id") == OUT_OF_SCOPE:
        entry["id"].error("reserved_id", "`oos` means out of scope", "list these examples under `outOfScope`")
    if entry["alwaysHandoff"]:
        entry["alwaysHandoff"].refers_to(entry.reader.file("gates")["thresholds"].fields(), "threshold", "gates")
    spellings: dict[str, str] = {}
    for keyword, place in entry["keywords"].fields().items():
        key = matchable(place, keyword, language, is_key=True)
        if key and spellings.setdefault(key, keyword) != keyword:
            message = f"`{keyword}` and `{spellings[key]}` are one keyword: case, width, script and spacing are ignored"
            place.error("duplicate_keyword", message, "keep one of them", key=True)
    label = entry.get("label", entry.value["id"])
    return Intent(
        id=entry.value["id"],
        label=label,
        query=entry.get("query", label),
        caveat=entry.get("caveat", ""),
        keywords={keyword: float(weight) for keyword, weight in entry.get("keywords", {}).items()},
        examples=tuple(entry.get("examples", ())),
        always_handoff=entry.get("alwaysHandoff"),
        unanswered=tuple(entry.get("unanswered", ())),
        translations=read_translations(entry),
        unrelated=_unrelated(entry["unrelated"], language),
    )


def _unrelated(words: Place, language: Language) -> frozenset[str]:
    """A related word of a script without spaces also gives weight to its characters, so a veto covers those too."""
    keys = {matchable(word, word.value, language) for word in words.items()}
    characters = {character for key in keys if language.is_unspaced(key) for character in key}
    return frozenset(keys | characters)


def matchable(place: Place, term: str, language: Language, *, is_key: bool = False) -> str:
    """The term's key. A term without one is reported."""
    key = language.term_key(term)
    if not key:
        message = f"`{term}` has no letter or digit, so it can never match"
        place.error("empty_term", message, "remove it: punctuation is ignored in matching", key=is_key)
    return key


def read_synonyms(reader: Reader, language: Language) -> dict[str, str]:
    """Term key to shared token. Terms are not chained, so a term may not be another group's token."""
    groups = [group for group in reader.entries("synonyms", "synonyms") if isinstance(group.get("token"), str)]
    tokens = {matchable(group["token"], group.get("token"), language): group for group in reversed(groups)}
    shared: dict[str, str] = {}
    first: dict[str, Place] = {}
    for group in groups:
        token = language.normalise(group.get("token"))
        own_key = language.term_key(group.get("token"))
        for term in group["terms"].items():
            if not isinstance(term.value, str):
                continue
            key = matchable(term, term.value, language)
            if key in ("", own_key):
                continue
            if key in tokens:
                message = (
                    f"`{term.value}` is itself a shared token, at {tokens[key].position()}; "
                    "synonyms are not chained, and may not form a cycle"
                )
                term.error("synonym_chain", message, "merge the two groups under one token")
            elif shared.setdefault(key, token) != token:
                message = f"`{term.value}` already stands for `{shared[key]}`, at {first[key].position()}"
                term.error("synonym_conflict", message, "keep it in one group")
            first.setdefault(key, term)
    return shared


def intent_or_null(reader: Reader) -> Type:
    """Knowing the ids makes a misspelt one in a condition an error."""
    ids = [entry.get("id") for entry in reader.entries("intents", "intents") if isinstance(entry.get("id"), str)]
    if not ids or "intents" in reader.unreadable:
        return union(STRING, NULL)
    return union(NULL, *map(type_of, ids))
