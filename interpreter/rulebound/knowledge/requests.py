"""A knowledge pack's input, checked. A bare question needs no model, and so no import of pydantic."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from rulebound.core.text.normalise import is_blank

if TYPE_CHECKING:
    from rulebound.knowledge.input import KnowledgeAgentProductionInput

MAX_QUERY = 20_000


class _BareQuestion(NamedTuple):
    query: str
    memory: None = None
    bertThreshold: None = None
    feedback: None = None


Request: TypeAlias = "KnowledgeAgentProductionInput | _BareQuestion"


def read_request(given: Any) -> Request:
    """Raises `InputError`. Whatever is not plainly valid is left to the model, which words every refusal."""
    query = given.get("query") if type(given) is dict and len(given) == 1 else None
    if type(query) is str and len(query) <= MAX_QUERY and query.isprintable() and not is_blank(query):
        return _BareQuestion(query)
    from rulebound.knowledge.input import read_input

    return read_input(given)
