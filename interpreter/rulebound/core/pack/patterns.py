"""Reads the patterns that a text is matched against: injection patterns and masks."""

import phonenumbers
import re2

from rulebound.core.pack.model import Mask
from rulebound.core.pack.reader import Place, Reader
from rulebound.core.text.patterns import Pattern, PatternError, build_pattern
from rulebound.core.text.spelling import Spelling


def read_patterns(reader: Reader, spelling: Spelling) -> tuple[Pattern, ...]:
    parts = reader.file("injection").get("parts", {})

    def build(entry: Place) -> Pattern | None:
        if isinstance(entry.get("regex"), str) and entry.is_faulty:
            return None  # The schema asks for a list, and each letter would be read as an expression.
        try:
            return build_pattern(entry.value, parts, spelling)
        except PatternError as error:
            Place(reader, entry.document, (*entry.path, *error.path), None).error(
                "bad_pattern", error.message, error.fix
            )
            return None

    return tuple(reader.by_id(reader.entries("injection", "patterns"), "pattern", build).values())


def read_masks(reader: Reader) -> tuple[Mask, ...]:
    return tuple(reader.by_id(reader.entries("masking", "masks"), "mask", _mask).values())


def _mask(entry: Place) -> Mask:
    for place in entry["phoneRegions"].items():
        if place.value not in phonenumbers.SUPPORTED_REGIONS:
            place.error("unknown_id", f"there is no region `{place.value}`", "write its ISO code, such as CN or GB")
    regions = tuple(entry.get("phoneRegions", ()))
    return Mask(entry.value["id"], read_regex(entry["regex"]), entry.get("replacement"), regions)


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
