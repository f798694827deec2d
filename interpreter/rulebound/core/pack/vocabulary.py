"""Reads what a text is matched against: intents, synonyms, injection patterns and masks."""

import re2

from rulebound.core.pack.model import OUT_OF_SCOPE, Intent, Mask
from rulebound.core.pack.reader import Place, Reader
from rulebound.core.text.normalise import normalise
from rulebound.core.text.patterns import Pattern, PatternError, build_pattern
from rulebound.knowledge.text.terms import term_key


def read_intents(reader: Reader) -> dict[str, Intent]:
    return reader.by_id(reader.entries("intents", "intents"), "intent", _intent)


def _intent(entry: Place) -> Intent:
    if entry.get("id") == OUT_OF_SCOPE:
        entry["id"].error("reserved_id", "`oos` means out of scope", "list these examples under `outOfScope`")
    if entry["alwaysHandoff"]:
        entry["alwaysHandoff"].refers_to(entry.reader.file("gates")["thresholds"].fields(), "threshold", "gates")
    spellings: dict[str, str] = {}
    for keyword, place in entry["keywords"].fields().items():
        key = matchable(place, keyword, is_key=True)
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
    )


def matchable(place: Place, term: str, *, is_key: bool = False) -> str:
    """The term's key. A term without one is reported."""
    key = term_key(term)
    if not key:
        message = f"`{term}` has no letter or digit, so it can never match"
        place.error("empty_term", message, "remove it: punctuation is ignored in matching", key=is_key)
    return key


def read_synonyms(reader: Reader) -> dict[str, str]:
    """Term key to shared token. Terms are not chained, so a term may not be another group's token."""
    groups = [group for group in reader.entries("synonyms", "synonyms") if isinstance(group.get("token"), str)]
    tokens = {matchable(group["token"], group.get("token")): group for group in reversed(groups)}
    shared: dict[str, str] = {}
    first: dict[str, Place] = {}
    for group in groups:
        token, own_key = normalise(group.get("token")), term_key(group.get("token"))
        for term in group["terms"].items():
            if not isinstance(term.value, str) or (key := matchable(term, term.value)) in ("", own_key):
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


def read_patterns(reader: Reader) -> tuple[Pattern, ...]:
    parts = reader.file("injection").get("parts", {})

    def build(entry: Place) -> Pattern | None:
        if isinstance(entry.get("regex"), str) and entry.is_faulty:
            return None  # The schema asks for a list, and each letter would be read as an expression.
        try:
            return build_pattern(entry.value, parts)
        except PatternError as error:
            Place(reader, entry.document, (*entry.path, *error.path), None).error(
                "bad_pattern", error.message, error.fix
            )
            return None

    return tuple(reader.by_id(reader.entries("injection", "patterns"), "pattern", build).values())


def read_masks(reader: Reader) -> tuple[Mask, ...]:
    return tuple(reader.by_id(reader.entries("masking", "masks"), "mask", _mask).values())


def _mask(entry: Place) -> Mask:
    return Mask(entry.value["id"], read_regex(entry["regex"]), entry.value["replacement"])


def read_regex(place: Place, *, has_group: bool = False) -> str:
    """An RE2 pattern that finds something; with `has_group`, one that captures exactly one part of it."""
    options = re2.Options()
    options.log_errors = False
    try:
        compiled = re2.compile(place.value, options)
    except re2.error as error:
        cause = error.args[0].decode(errors="replace")
        place.error("bad_pattern", f"this is not RE2 syntax: {cause}", "RE2 has no look-around")
    else:
        if compiled.fullmatch(""):
            place.error("bad_pattern", "this matches the empty text", "make it need at least one character")
        elif has_group and compiled.groups != 1:
            message = f"this needs 1 capturing group, and has {compiled.groups}"
            place.error("bad_pattern", message, "put `(…)` around the part to keep, and write other groups as `(?:…)`")
    return str(place.value)
