"""One run as the stage view shows it, for any pack."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from rulebound.core.engine.loop import Execution
from rulebound.core.engine.stages.call import Call
from rulebound.core.engine.stages.decide import Decide
from rulebound.core.engine.stages.derive import Derive
from rulebound.core.pack.model import Pack, Row, Stage
from rulebound.knowledge.logits import LogitCurve
from rulebound.knowledge.model import knowledge_of
from rulebound.service.workbench.drawing import curve_points

_COMPARISON = re.compile(r"(?<![\w.\])])([\w.]+)\s*(<=|>=|<|>)\s*([\w.]+)(?![\w.\[(])")
_THRESHOLDS = "thresholds."


@dataclass(frozen=True)
class Gauge:
    """A value against the limit that a condition compares it with."""

    name: str
    value: float
    limit_name: str
    limit: float

    @property
    def relation(self) -> str:
        return "<" if self.value < self.limit else ">" if self.value > self.limit else "="

    def percent(self, number: float) -> float:
        largest = max(self.value, self.limit)
        return round(100 * max(number, 0) / (1 if largest <= 1 else largest * 1.2), 1)


@dataclass(frozen=True)
class CheckView:
    row: Row
    matched: bool
    gauges: list[Gauge]
    values: dict[str, Any]
    """What else the condition read."""


@dataclass(frozen=True)
class StageView:
    stage: Stage
    values: dict[str, Any]
    ran: bool
    checks: list[CheckView]
    untried: int
    """The rows of its table below the one that held."""

    @property
    def value(self) -> Any:
        return self.values.get(self.stage.id)


@dataclass(frozen=True)
class MemoryRow:
    intent: str
    token: str
    before: float
    after: float

    @property
    def is_changed(self) -> bool:
        return self.before != self.after


def stage_views(execution: Execution) -> list[StageView]:
    values, result = execution.stage_values(), execution.result
    return [_view(stage, values[stage.id], result) for stage in execution.run.pack.stages]


def _view(stage: Stage, values: dict[str, Any], result: Mapping[str, Any]) -> StageView:
    checks, untried = [], 0
    if isinstance(stage, Decide):
        rows = {row.id: row for row in (*stage.table.rows, stage.table.on_tool_error) if row}
        checks = [_check(rows[check["rule"]], check) for check in result["gate"]["checks"] if check["rule"] in rows]
        untried = len({row.id for row in stage.table.rows} - {check.row.id for check in checks})
    # A stage whose `when` does not hold leaves null, as does a read that found nothing.
    can_be_null = stage.when is None or stage.kind == "respond"
    ran = bool(checks) or any(value is not None or can_be_null for value in values.values())
    if isinstance(stage, Call) and values and not ran and stage.tolerate:
        ran = any(call["tool"] == stage.tool and call["error"] for call in result["run"]["toolTrace"][-1:])
    shown = values if isinstance(stage, Derive) or ran else {}
    return StageView(stage, shown, ran, checks, untried)


def _check(row: Row, check: Mapping[str, Any]) -> CheckView:
    gauges = list(dict.fromkeys(_gauges(check["when"] or "", check["values"])))
    drawn = {name for gauge in gauges for name in (gauge.name, gauge.limit_name)}
    return CheckView(row, check["matched"], gauges, {k: v for k, v in check["values"].items() if k not in drawn})


def _gauges(condition: str, values: Mapping[str, Any]) -> Iterator[Gauge]:
    for left, _, right in _COMPARISON.findall(condition):
        name, limit_name = (right, left) if left.startswith(_THRESHOLDS) else (left, right)
        value, limit = _number(values.get(name)), _number(values.get(limit_name))
        if value is not None and limit is not None:
            yield Gauge(name, value, limit_name, limit)


def _number(value: Any) -> float | None:
    """An exact decimal comes as text."""
    if isinstance(value, str) and re.fullmatch(r"-?\d{1,30}(\.\d+)?", value):
        return float(value)
    return float(value) if isinstance(value, int | float) and not isinstance(value, bool) else None


def memory_rows(before: Mapping[str, Any], after: Mapping[str, Any]) -> list[MemoryRow]:
    """Those that changed come first."""
    pairs = {(intent, token) for memory in (before, after) for intent in memory for token in memory[intent]}
    rows = []
    for intent, token in sorted(pairs):
        rows.append(MemoryRow(intent, token, before.get(intent, {}).get(token, 0), after.get(intent, {}).get(token, 0)))
    return sorted(rows, key=lambda row: not row.is_changed)


def outcome_of(run: Mapping[str, Any]) -> str:
    """A knowledge pack's decision, as finely as a reader tells them apart."""
    options = run["answer"]["options"]
    if run["control"]["blocked"]:
        return "blocked"
    if run["control"]["decision"] != "clarify":
        return str(run["control"]["decision"])
    if not options:
        return "small_talk"
    if any(option.get("fact") for option in options):
        return "offer"
    return "clarify"


def fixture(pack: Pack) -> dict[str, Any] | None:
    """The synthetic fixture at each of the slider's positions."""
    logits = knowledge_of(pack).logits
    if logits is None:
        return None
    curve = LogitCurve(logits)
    points = [curve.at(step / 100) for step in range(101)]
    return {
        "samples": len(logits.samples),
        "points": [[point["coverage"], point["accuracy"]] for point in points],
        "curves": {measure: curve_points(points, measure) for measure in ("coverage", "accuracy")},
    }


def deciding_row(pack: Pack, result: Mapping[str, Any]) -> Row | None:
    return next((row for row in pack.rows if row.id == result["gate"]["rule"]), None)


def reason_in_words(pack: Pack, reason: str) -> str:
    """The description of the first row that gives this reason."""
    for row in pack.rows:
        if reason in (row.id, row.then.get("reason")):
            return row.description
    return ""


def headline_field(pack: Pack) -> str | None:
    """The first field of a pack's own result that takes one of a fixed set of values: where the case stands."""
    shape = pack.contract.result
    fields = shape.resolve(shape.schema).get("properties", {})
    return next((name for name, part in fields.items() if "enum" in shape.resolve(part)), None)


def request_details(claim: Mapping[str, Any], arguments: Mapping[str, Any]) -> dict[str, Any]:
    """What a request says beyond its claim, as one flat list in which nothing stands twice."""
    details = {name: value for name, value in arguments.items() if not isinstance(value, Mapping)}
    for name, value in arguments.items():
        for inner, item in value.items() if isinstance(value, Mapping) else ():
            details[inner if details.get(inner, item) == item else f"{name}.{inner}"] = item
    return {name: value for name, value in details.items() if value is not None and claim.get(name) != value}
