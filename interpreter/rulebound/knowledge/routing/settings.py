"""The numbers that routing decides by."""

from dataclasses import dataclass


@dataclass(frozen=True)
class RoutingSettings:
    none_logit: float = 1.0
    """The score of "none of these". Raise it to lower the confidence of questions with little evidence."""
    doubt_logit: float = 6.0
    """What out of scope gains when nothing in the question speaks for the best intent."""
    full_support: float = 0.65
    """The share of the question that must speak for the best intent before that gain is gone."""
    vague_confidence: float = 0.3
    """Below this confidence, a question that points at a pasted log ("what is this?") routes by the log's error."""
    override_weight: float = 5.0
    """A keyword of at least this weight counts even inside a pasted log. Lighter ones count only in the question."""
    candidates: int = 5
    """How many intents are ranked."""
    shortest_term: int = 2
    """A term with fewer characters would match too much, and is not remembered."""
    longest_unspaced_term: int = 3
    """A longer run of a script without spaces is remembered as pairs of characters."""
    shortest_code: int = 3
    longest_code: int = 6
    """A number is remembered only if it has about as many digits as an error code."""
