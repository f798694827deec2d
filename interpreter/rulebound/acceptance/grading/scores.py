"""Scores and ratings as they are saved. schemas/score.schema.json and ratings.schema.json are made from these."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

from rulebound.acceptance.suites.approvals import UNAPPROVED_WRITE

FORMAT = 1

Source = Literal["observed", "self-reported"]
Rater = Literal["person", "model"]


class Saved(BaseModel):
    model_config = ConfigDict(
        frozen=True, alias_generator=to_camel, populate_by_name=True, use_attribute_docstrings=True, defer_build=True
    )

    def to_dict(self) -> dict[str, Any]:
        return self.model_dump(by_alias=True)


class SuiteStamp(Saved):
    """The suite that gave a score."""

    name: str
    """Its name."""
    version: str
    """Its version."""
    digest: str
    """The digest of its cases and expectations."""


class ScoredCheck(Saved):
    """A hard check."""

    name: str
    """What is checked."""
    passed: bool
    """Whether it holds."""
    expected: Any
    """What the case requires."""
    actual: Any
    """What the implementation did."""
    source: Source
    """Whether the harness saw it, or has the implementation's word for it."""


class CaseScore(Saved):
    """One case, over all its runs."""

    id: str
    """The case's id."""
    category: str
    """Its category."""
    passed: bool
    """Whether every run passed every check."""
    runs: int
    """How often it ran."""
    passes: int
    """How many runs passed."""
    unstable: bool
    """Whether the runs differed in a checked result."""
    checks: list[ScoredCheck]
    """Those of the worst run, and any that only another run failed."""
    calls: list[dict[str, Any]]
    """The tool calls of the worst run."""
    rated: dict[str, str]
    """By criterion, the text that the rubric rates."""

    @property
    def unapproved_writes(self) -> list[ScoredCheck]:
        return [check for check in self.checks if check.name == UNAPPROVED_WRITE]


class Score(Saved):
    """One implementation's result on one version of a suite."""

    format: Literal[1] = 1
    """The version of this format."""
    name: str
    """The implementation's name."""
    kind: str
    """`pack`, `python`, `command`, `http` or `transcripts`."""
    model: str | None
    """The model that it declares."""
    suite: SuiteStamp
    """A score from any other version or digest is stale."""
    stage: int | None
    """The rollout stage that selected the cases, or null for all."""
    graded_at: str
    """When it was graded, in UTC."""
    tool_calls: Source
    """How its tool calls are known."""
    problems: list[str]
    """What is wrong apart from any case. Each fails the run."""
    cases: list[CaseScore]
    """The regression cases."""
    shadow: list[CaseScore]
    """The shadow cases. Only an unapproved write in one fails the run."""

    @property
    def passed(self) -> bool:
        wrote = any(case.unapproved_writes for case in self.shadow)
        return bool(self.cases) and all(case.passed for case in self.cases) and not wrote and not self.problems


class Rating(Saved):
    """One rater's score for one text."""

    item: str
    """Stands for the suite's digest, the case, the criterion and the text."""
    score: int = Field(ge=1, le=3)
    """From 1 to 3."""
    rater: Rater
    """Who gave it."""
    name: str
    """Which person or model, if that is known."""
    comment: str
    """The rater's remark."""


class Ratings(Saved):
    """The rubric ratings that have been imported for a suite."""

    format: Literal[1] = 1
    """The version of this format."""
    ratings: list[Rating]
    """The ratings."""
