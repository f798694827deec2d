"""Reads `language.yaml`. Its sections on characters serve every pack; a contract reads its own sections."""

from collections.abc import Callable
from typing import TypeVar

from rulebound.core.pack.model import FORMAT
from rulebound.core.pack.reader import Place, Reader
from rulebound.core.text.settings import SettingError, Settings

T = TypeVar("T")


def read_language(reader: Reader, build: Callable[[int, Settings], T]) -> T:
    """What `build` makes of the file. Where that is at fault the defaults stand in, so that checking goes on."""
    file = reader.file("language")
    pack_format = min(max(reader.format, 1), FORMAT)
    if not file.is_faulty:
        try:
            return build(pack_format, file.value)
        except SettingError as error:
            Place(reader, file.document, error.path, None).error("bad_pattern", error.message, error.fix)
    return build(pack_format, {})
