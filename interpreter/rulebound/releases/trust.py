"""Which keys are trusted. Once any is, only a release that one of them signed may load."""

import os
from collections.abc import Iterable

from rulebound.diagnostics import PackError, Problem

TRUSTED_KEYS = "RULEBOUND_TRUSTED_KEYS"

Key = str | bytes | os.PathLike[str]
"""The path of a key file, or the file's contents."""
TrustedKeys = Key | Iterable[Key] | None


def listed_keys(given: TrustedKeys) -> list[Key]:
    if isinstance(given, str | bytes | os.PathLike):
        return [given]
    return list(given or ())


def configured_keys(given: TrustedKeys) -> list[Key]:
    """The keys given, or else those that the environment names."""
    return listed_keys(given) or [path for path in os.environ.get(TRUSTED_KEYS, "").split(os.pathsep) if path.strip()]


def refuse_unsigned(name: str, what: str) -> PackError:
    message = f"this is {what}, and only signed releases load while a trusted key is configured"
    fix = f"use a release made with `rulebound release --sign KEY`; to work on rules, unset {TRUSTED_KEYS}"
    return PackError(Problem("not_signed", message, fix, name))
