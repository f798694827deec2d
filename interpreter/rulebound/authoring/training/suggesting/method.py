"""The figures of `method.yaml`, which says what each means."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rulebound.core.documents.document import parse_yaml


@dataclass(frozen=True)
class Method:
    rounds: Sequence[float]
    answer_share: float
    group_share: float
    least: float
    least_for_fact: float
    lead: float


def method_named(name: str) -> Method:
    path = Path(__file__).with_name("method.yaml")
    return Method(**parse_yaml(path.read_text(encoding="utf-8"), path.name).data[name])
