"""Looks for the words of words.yaml in a heading or a cell."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from rulebound.core.documents.document import parse_yaml


@cache
def words() -> Any:
    return parse_yaml(Path(__file__).with_name("words.yaml").read_text(encoding="utf-8"), "words.yaml").data


def folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).lower().split())


def is_word(text: str, *lists: str) -> bool:
    return any(folded(text) in words()[name] for name in lists)


def after_prefix(text: str, prefixes: Iterable[str]) -> str | None:
    """What follows the longest of them, or None if the text starts with none."""
    for prefix in sorted(prefixes, key=len, reverse=True):
        if text.lower().startswith(prefix) and not _splits_a_word(text, len(prefix)):
            return text[len(prefix) :].strip()
    return None


def before_suffix(text: str, suffixes: Iterable[str]) -> str | None:
    for suffix in sorted(suffixes, key=len, reverse=True):
        if text.lower().endswith(suffix) and not _splits_a_word(text, len(text) - len(suffix)):
            return text[: -len(suffix)].strip()
    return None


def comparison_in(text: str, before: str, after: str) -> tuple[str, str] | None:
    """The operator that the text starts or ends with, by the tables of these names, and the rest of the text."""
    found = [(sign, after_prefix(text, phrases)) for sign, phrases in words()[before].items()]
    found += [(sign, before_suffix(text, phrases)) for sign, phrases in words()[after].items()]
    stated = [(sign, rest) for sign, rest in found if rest is not None]
    return min(stated, key=lambda each: len(each[1]), default=None)


def any_of(name: str) -> str:
    """A regular expression for the words of a list, the longest first."""
    return "|".join(map(re.escape, sorted(words()[name], key=len, reverse=True)))


def _splits_a_word(text: str, index: int) -> bool:
    return index > 0 and re.fullmatch("[A-Za-z]{2}", text[index - 1 : index + 1]) is not None
