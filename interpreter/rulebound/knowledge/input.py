"""The knowledge input as pydantic models. Attributes are named as in the JSON."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from rulebound.core.documents.document import field_name
from rulebound.core.text.normalise import is_blank
from rulebound.diagnostics import InputError, Problem, did_you_mean

MAX_QUERY = 20_000
MAX_INPUT_ENTRIES = 100_000
_MOST_PROBLEMS = 200

_Token = Annotated[str, Field(min_length=1, max_length=200)]
_Weights = Annotated[dict[_Token, float], Field(max_length=10_000)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False, frozen=True, defer_build=True)


class Feedback(_Strict):
    """A correction of the intent. It changes memory only if approved and about this run's prediction."""

    predictedIntent: _Token | None = Field(description="The intent that was predicted for this query, or null.")
    correctIntent: _Token = Field(description="The intent that is right, or `oos` for out of scope.")
    reviewerApproved: bool = Field(False, description="Whether a reviewer has approved the correction.")


class KnowledgeAgentProductionInput(_Strict):
    """One question. Any other field, such as an image, audio or video, is refused."""

    query: str = Field(
        min_length=1, max_length=MAX_QUERY, description="The question. It is data, never an instruction."
    )
    memory: dict[_Token, _Weights] | None = Field(
        None, description="Reviewed weights: intent, then token, then weight."
    )
    bertThreshold: float | None = Field(None, ge=0, le=1, description="Changes `bertEvaluation`, and nothing else.")
    feedback: Feedback | None = Field(None, description="A correction, which affects later runs and not this one.")

    @field_validator("query")
    @classmethod
    def _not_blank(cls, query: str) -> str:
        if is_blank(query):
            raise ValueError("must not be blank")
        return query


def read_input(given: Any) -> KnowledgeAgentProductionInput:
    if _entries(given, 3) > MAX_INPUT_ENTRIES:
        message = f"has more than the limit of {MAX_INPUT_ENTRIES:,} fields, intents and tokens"
        raise InputError(Problem("too_large", message, "send the memory that a run gave back", field="input"))
    try:
        return KnowledgeAgentProductionInput.model_validate(given)
    except ValidationError as error:
        raise InputError(*(_problem(dict(detail)) for detail in error.errors()[:_MOST_PROBLEMS])) from None


def _entries(value: Any, levels: int) -> int:
    if not isinstance(value, dict):
        return 0
    if levels > 1:
        return len(value) + sum([_entries(item, levels - 1) for item in value.values()])
    return len(value)


def _problem(detail: dict[str, Any]) -> Problem:
    path, kind = detail["loc"], detail["type"]
    name = field_name(path) or "input"
    if kind == "extra_forbidden":
        fields = (Feedback if len(path) > 1 else KnowledgeAgentProductionInput).model_fields
        return Problem("unknown_key", "this field is not accepted", did_you_mean(str(path[-1]), fields), field=name)
    if kind == "missing":
        return Problem("missing_key", "this field is required", f"add `{path[-1]}`", field=name)
    if kind == "model_type":
        if path:
            fix = ""
        else:
            fix = 'send it like {"query": "…"}'
        return Problem("wrong_type", "must be a JSON object", fix, field=name)
    if path == ("query",) and kind in ("string_too_short", "value_error"):
        return Problem("bad_value", "must not be blank", "send the question as text", field=name)
    message = detail["msg"].replace("Input should", "must").replace("String should", "must")
    return Problem("bad_value", message, field=name)
