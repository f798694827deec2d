"""One spelling for text that reads the same: width, case, script and invisible characters, as a pack sets them."""

import json
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from rulebound.core.text.character_table import CharacterTable
from rulebound.core.text.pattern_text import Disguises
from rulebound.core.text.settings import Settings, any_of, compile_setting, defaults_text, settings_for

_PACKAGE = "rulebound.core.text"


class Spelling:
    """The sections `characters` and `disguises` of a pack's language. Threads may share one."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.disguises = Disguises(settings["disguises"])
        characters = settings["characters"]
        invisible = compile_setting(("characters", "invisible"), characters["invisible"])
        self._visible = CharacterTable(lambda character: invisible.sub("", character))
        self._simplifies = characters["simplifyChinese"]
        self._also_traditional = frozenset(characters["alsoTraditional"])
        self._replacements = {self._folded(old): self._folded(new) for old, new in characters["replace"].items()}
        self._replaced = any_of(self._replacements)

    def normalise(self, text: str) -> str:
        """Half-width, lower-case text without invisible characters. Spacing and punctuation stay."""
        return self._replaced.sub(lambda match: self._replacements[match[0]], self._folded(text))

    def is_blank(self, text: str) -> bool:
        """Whether a reader would see nothing."""
        return not text.translate(self._visible).strip()

    def _folded(self, text: str) -> str:
        text = text.translate(self._visible)
        text = unicodedata.normalize("NFKC", text).casefold()
        if self._simplifies and self._may_be_traditional(text):
            # Half of a surrogate pair cannot be handed to the converter.
            text = _simplifier().convert(text.encode(errors="replace").decode())
        return text

    def _may_be_traditional(self, text: str) -> bool:
        """Simplified text, which nearly always fits GB 2312, is left alone: the converter would turn 打坏 into 打坯."""
        try:
            text.encode("gb2312")
        except UnicodeEncodeError:
            return True
        return not self._also_traditional.isdisjoint(text)


def spelling_for(pack_format: int, overrides: Settings) -> Spelling:
    """`overrides` is a `language.yaml` that has passed its schema. Raises `SettingError`."""
    return _shared(json.dumps(settings_for(_PACKAGE, pack_format, overrides), sort_keys=True))


@cache
def default_spelling(pack_format: int) -> Spelling:
    return spelling_for(pack_format, {})


def starter_spelling(pack_format: int) -> str:
    """The `language.yaml` of a new pack that only scans text."""
    return defaults_text(_PACKAGE, pack_format)


@lru_cache(maxsize=64)
def _shared(settings: str) -> Spelling:
    """Packs that spell alike get one object, and so share the patterns that were compiled for it."""
    return Spelling(json.loads(settings))


@cache
def _simplifier() -> Any:
    import opencc

    # Given only a name, OpenCC would prefer a `t2s.json` in the working folder to its own.
    return opencc.OpenCC(str(files(opencc).joinpath("clib", "share", "opencc", "t2s.json")))
