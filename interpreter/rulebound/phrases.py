"""Counts, lists and quoted texts, worded the same way in every message and report."""

from collections.abc import Iterable


def counted(number: int, noun: str) -> str:
    """`1 row`, or `1,200 rows`."""
    return f"{number:,} {noun}{'s' * (number != 1)}"


def some(names: Iterable[str], most: int = 4) -> str:
    """`a, b, c, d and 30 more`."""
    names = list(names)
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")


def one_line(text: str) -> str:
    return " ".join(text.split())


def clipped(text: str, most: int) -> str:
    if len(text) <= most:
        return text
    return text[: most - 1] + "…"


def shortened(text: str, most: int = 60) -> str:
    """On one line, so that someone's text cannot pass for a line of the report that quotes it."""
    return clipped(one_line(text), most)


def shared_start(old: str, new: str) -> int:
    """How many characters two texts have in common before they differ."""
    pairs = enumerate(zip(old, new, strict=False))
    return next((index for index, (left, right) in pairs if left != right), min(len(old), len(new)))
