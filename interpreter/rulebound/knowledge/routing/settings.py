"""The numbers that routing decides by."""

from dataclasses import dataclass


@dataclass(frozen=True)
class RoutingSettings:
    """The section `routing` of a pack's language. `language.schema.json` describes each number."""

    none_logit: float
    doubt_logit: float
    full_support: float
    vague_confidence: float
    override_weight: float
    candidates: int
    shortest_term: int
    longest_unspaced_term: int
    shortest_code: int
    longest_code: int
