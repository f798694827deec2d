"""A knowledge pack's result as pydantic models. Attributes are named as in the JSON."""

from typing import Any, Literal

from pydantic import Field

from rulebound.core.engine.results import Part, Result, TracedCall


class Evidence(Part):
    token: str = Field(description="What in the query counted.")
    weight: float = Field(description="What it added to the score.")
    origin: Literal["examples", "answer", "related", "keyword", "memory", "question"] = Field(
        description="Where its weight comes from."
    )


class Ranked(Part):
    intent: str = Field(description="The intent's id.")
    score: float = Field(description="The listed evidence plus the remainder.")
    probability: float = Field(description="Its share of the softmax over all intents and none.")
    evidence: list[Evidence] = Field(description="The largest contributions.")
    remainder: float = Field(description="The sum of the contributions that are not listed.")


class Classification(Part):
    intent: str | None = Field(
        description="The best real intent, even if declined. Null if blocked or nothing matched."
    )
    confidence: float = Field(description="The best intent's probability.")
    margin: float = Field(description="Its lead over the next.")
    expandedQuery: str = Field(description="The normalised query, then the tokens that synonyms added.")
    ranked: list[Ranked] = Field(description="The top five intents.")


class GraphStep(Part):
    from_: str = Field(alias="from", description="The intent or node that the edge leaves.")
    relation: str = Field(description="The edge's type.")
    to: str = Field(description="The node that it reaches.")


class CitedSource(Part):
    id: str = Field(description="The source's id.")
    title: str = Field(description="Its title.")
    url: str | None = Field(description="Where to read it.")
    official: bool = Field(description="Whether it comes from the authority on the subject.")


class Retrieval(Part):
    graphPath: list[GraphStep] = Field(description="The edges that lead to the relevant facts.")
    sources: list[CitedSource] = Field(description="The sources read in this run.")


class Citation(Part):
    fact: str = Field(description="The node's id.")
    source: str = Field(description="Its source's id.")
    volatile: bool = Field(description="Whether the fact may have changed.")


class Option(Part):
    intent: str = Field(description="The intent on offer.")
    label: str = Field(description="Its name, for a person.")
    query: str = Field(description="What to send next to choose it.")
    fact: str | None = Field(None, description="The fact that it leads to. Null when it offers a whole topic.")


class Answer(Part):
    text: str = Field(description="What to show to the person who asked.")
    citations: list[Citation] = Field(description="The facts in the text, in order.")
    options: list[Option] = Field(description="What a clarifying question offers. A greeting offers nothing.")


class Control(Part):
    decision: Literal["answer", "clarify", "handoff"] = Field(description="What the gate decided.")
    reason: str = Field(description="Why, as a stable code from the pack.")
    blocked: bool = Field(description="Whether the query matched an injection pattern.")
    feedback: Literal["none", "applied", "pending_review", "prediction_mismatch", "blocked"] = Field(
        description="What became of the feedback."
    )
    needsHuman: bool = Field(description="True for a handoff, and for feedback that is pending or mismatched.")
    warnings: list[str] = Field(description="Changes made to the given memory: a code, then what it is about.")


class BertEvaluation(Part):
    """Figures from a saved fixture of synthetic logits. There is no model behind them."""

    threshold: float = Field(description="The least top probability that counts as covered.")
    coverage: float = Field(description="The share of the fixture's samples that reach it.")
    accuracy: float | None = Field(description="The share of those that are right. Null at no coverage.")
    synthetic: Literal[True] = Field(description="Always true.")


class KnowledgeAgentRun(Part):
    classification: Classification = Field(description="Which intent, and on what evidence.")
    retrieval: Retrieval = Field(description="What was read.")
    answer: Answer = Field(description="What to say.")
    control: Control = Field(description="What to do.")
    toolTrace: list[TracedCall] = Field(description="Every tool call, in order.")
    memory: dict[str, dict[str, float]] = Field(description="The memory after this run, ready to pass back.")
    bertEvaluation: BertEvaluation = Field(description="The synthetic fixture at the given threshold.")


class KnowledgeResult(Result):
    """What a knowledge pack returns."""

    run: KnowledgeAgentRun = Field(description="The answer, clarifying question or handoff, with its evidence.")


def with_later_fields(result: dict[str, Any]) -> dict[str, Any]:
    """A stored result, with the fields that results have gained since 0.1.0 at the values that its pack now gives."""
    run = result["run"]
    options = [{**option, "fact": option.get("fact")} for option in run["answer"]["options"]]
    return {**result, "run": {**run, "answer": {**run["answer"], "options": options}}}
