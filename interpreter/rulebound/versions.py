"""The engine's own version; the order of semantic versions, and the least that a change needs."""

from typing import Literal

ENGINE_VERSION = "0.2.0"

Step = Literal["major", "minor", "patch"]

_POSITION = {"major": 0, "minor": 1, "patch": 2}


def precedence(version: str) -> tuple[tuple[int, ...], bool, list[tuple[bool, int, str]]]:
    """A sort key in SemVer's order: 1.9.0, 1.10.0-rc.2, 1.10.0-rc.10, 1.10.0."""
    label = version.partition("-")[2]
    parts = [(False, int(part), "") if part.isdigit() else (True, 0, part) for part in label.split(".")]
    return _numbers(version), not label, parts


def is_prerelease(version: str) -> bool:
    return "-" in version


def next_version(version: str, step: Step) -> str:
    numbers, position = _numbers(version), _POSITION[step]
    return ".".join(map(str, (*numbers[:position], numbers[position] + 1, 0, 0)[:3]))


def is_enough(old: str, new: str, step: Step) -> bool:
    """A pre-release counts as the version that it leads to."""
    return _numbers(new) >= _numbers(next_version(old, step))


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, version.partition("-")[0].split(".")))
