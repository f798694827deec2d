"""The workbench's own wording, from the catalogues in messages/."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from rulebound.core.documents.document import parse_yaml

LANGUAGES = ("en", "zh")


class RefusedError(Exception):
    """Something that the workbench will not do. It is worded when the reader's language is known."""

    def __init__(self, key: str, status: int = 422, **values: Any) -> None:
        super().__init__(key)
        self.key, self.status, self.values = key, status, values


@dataclass(frozen=True)
class Words:
    language: str

    def __call__(self, key: str, **values: Any) -> str:
        """A message written `one | several` is chosen by the value `n`."""
        one, _, several = catalogue(self.language)[key].partition(" | ")
        return (several if several and values.get("n") != 1 else one).format(**values)

    def has(self, key: str) -> bool:
        return key in catalogue(self.language)


@cache
def catalogue(language: str) -> dict[str, str]:
    file = Path(__file__).with_name("messages") / f"{language}.yaml"
    return dict(_flatten(parse_yaml(file.read_text(encoding="utf-8"), file.name).data, ""))


def _flatten(tree: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for name, value in tree.items():
        if isinstance(value, Mapping):
            yield from _flatten(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def choose_language(chosen: str | None, accepted: str) -> str:
    """The reader's choice, or else the first of the browser's languages that there is a catalogue for."""
    wanted = (chosen or "", *re.findall(r"(?:^|,)\s*([a-z]+)", accepted.lower()))
    return next((language for language in wanted if language in LANGUAGES), LANGUAGES[0])
