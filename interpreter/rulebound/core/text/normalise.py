"""Comparing text that belongs to no pack. What is matched against a pack goes through that pack's own spelling."""

from rulebound.core.text.spelling import default_spelling


def normalise(text: str) -> str:
    """Half-width, lower-case, Simplified text without invisible characters. Spacing and punctuation stay."""
    return default_spelling(1).normalise(text)


def is_blank(text: str) -> bool:
    """Whether a reader would see nothing."""
    return default_spelling(1).is_blank(text)
