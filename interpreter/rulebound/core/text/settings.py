"""The settings of `language.yaml`: a format's defaults, with a pack's own values laid over them key by key."""

from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from typing import Any

import regex

from rulebound.core.documents.document import parse_yaml

Settings = Mapping[str, Any]
SettingPath = tuple[str | int, ...]


class SettingError(ValueError):
    """A setting that passes the schema and still cannot work. `path` leads to it from the top of the file."""

    def __init__(self, path: SettingPath, message: str, fix: str) -> None:
        super().__init__(message)
        self.path = path
        self.message = message
        self.fix = fix


def defaults_text(package: str, pack_format: int) -> str:
    """The file in which a package keeps its defaults for packs of a format."""
    return files(package).joinpath("defaults", f"format-{pack_format}.yaml").read_text(encoding="utf-8")


def settings_for(package: str, pack_format: int, overrides: Settings) -> dict[str, Any]:
    """The sections that a package has defaults for. The other sections of `overrides` are someone else's."""
    defaults = _defaults(package, pack_format)
    return {name: section | overrides.get(name, {}) for name, section in defaults.items()}


def compile_setting(path: SettingPath, expression: str) -> regex.Pattern[str]:
    try:
        compiled = regex.compile(expression)
    except (regex.error, OverflowError, RecursionError, ValueError) as error:
        cause = getattr(error, "msg", error)
        fix = "pair every bracket, and put `\\` before a mark that stands for itself"
        raise SettingError(path, f"this is not a regular expression: {cause}", fix) from None
    if compiled.groups:
        raise SettingError(path, "a group may not capture here", "write `(?:…)` in place of `(…)`")
    if compiled.search(""):
        fix = "look for a stray `|`, or for `?` or `*` on everything; write `(?!)` to match nothing"
        raise SettingError(path, "this matches the empty text, and so every text", fix)
    return compiled


def any_of(texts: Iterable[str]) -> regex.Pattern[str]:
    """Finds any of some literal texts, the longest where several start at one place."""
    longest_first = sorted(filter(None, set(texts)), key=lambda text: (-len(text), text))
    return regex.compile("|".join(map(regex.escape, longest_first)) or "(?!)")


@cache
def _defaults(package: str, pack_format: int) -> Settings:
    return dict(parse_yaml(defaults_text(package, pack_format), f"format-{pack_format}.yaml").data)
