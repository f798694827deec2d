"""The result envelope as pydantic models. Attributes are named as in the JSON."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class TracedCall(Part):
    tool: str = Field(description="The tool's id.")
    resource: str | None = Field(description="What it works on. Null for an undeclared tool.")
    permission: Literal["read", "request", "write"] | None = Field(description="What it may do.")
    sideEffects: bool = Field(description="Whether it changes anything.")
    arguments: dict[str, Any] = Field(description="What it was given.")
    status: Literal["ok", "error", "refused"] = Field(description="`refused` calls never reached the tool.")
    error: str | None = Field(description="The code of the error or refusal.")
    returned: list[str] = Field(description="The ids of what it gave back.")
    attempt: int = Field(description="1, or more for a retry.")
    approvalId: str | None = Field(description="The approval that a write used.")
    idempotencyKey: str | None = Field(description="The same whenever the same request or write is made.")


class Check(Part):
    rule: str = Field(description="The row's id.")
    when: str | None = Field(description="Its condition. Null for a row that has none.")
    values: dict[str, Any] = Field(description="What the condition read, by path.")
    matched: bool = Field(description="Whether it held.")


class GateError(Part):
    rule: str = Field(description="The row, stage or value that failed.")
    message: str = Field(description="Why.")


class Gate(Part):
    rule: str = Field(description="The id of the deciding row, or `onError`.")
    checks: list[Check] = Field(description="The rows tried, in order.")
    error: GateError | None = Field(description="Set when a rule failed and the run ended in `onError`.")


class Receipt(Part):
    pack: str = Field(description="The pack's name.")
    version: str = Field(description="Its version.")
    digest: str = Field(description="Of its rules and weights: the same for a folder and its release.")
    memoryDigest: str = Field(description="Of what the caller carried over from earlier runs.")
    engine: str = Field("0.1.0", description="The version of Rulebound that decided. Results of 0.1.0 leave it out.")


class Result(Part):
    """What every pack returns. What `run` holds depends on its contract."""

    run: Any = Field(description="The pack's result, with its `toolTrace`.")
    gate: Gate = Field(description="How it was decided.")
    receipt: Receipt = Field(description="Which rules decided it.")

    def to_dict(self) -> dict[str, Any]:
        """The result as JSON holds it."""
        return self.model_dump(by_alias=True)
