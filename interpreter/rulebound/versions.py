"""The engine's own version; the order of semantic versions, and the least that a change needs."""

import re
from typing import Literal

from semver import Version

ENGINE_VERSION = "0.2.0"

Step = Literal["major", "minor", "patch"]

VERSION_PATTERN = r"\d+\.\d+\.\d+(?:-[0-9A-Za-z-]+(?:\.[0-9A-Za-z-]+)*)?(?:\+[0-9A-Za-z-]+(?:\.[0-9A-Za-z-]+)*)?"

# SemVer forbids them, but releases such as 1.0.0-rc.01 exist and must stay in order.
_LEADING_ZEROS = re.compile(r"\b0+(?=\d+\b)")


def precedence(version: str) -> Version:
    """A sort key in SemVer's order: 1.9.0, 1.10.0-rc.2, 1.10.0-rc.10, 1.10.0. What follows a `+` does not count."""
    return Version.parse(_LEADING_ZEROS.sub("", version.strip()))


def is_prerelease(version: str) -> bool:
    return precedence(version).prerelease is not None


def final_version(version: str) -> str:
    """The three numbers alone."""
    return str(precedence(version).finalize_version())


def next_version(version: str, step: Step) -> str:
    return str(precedence(version).finalize_version().next_version(step))


def is_enough(old: str, new: str, step: Step) -> bool:
    """A pre-release counts as the version that it leads to."""
    return precedence(new).finalize_version() >= precedence(next_version(old, step))
