"""Lays out traffic as stacked columns: one for each day, and more on a day when the rules changed."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from rulebound.service.use_cases.traffic import Release, Traffic


@dataclass(frozen=True)
class Block:
    """`top` and `height` are percentages of the plot's height."""

    outcome: str
    count: int
    top: float
    height: float


@dataclass(frozen=True)
class Column:
    day: date
    release: Release | None = None
    """None on a day with no run."""
    blocks: Sequence[Block] = ()
    starts_release: bool = False


def columns_of(traffic: Traffic, outcomes: Sequence[str]) -> list[Column]:
    tallest = traffic.busiest
    columns: list[Column] = []
    release = None
    for spell, counts in traffic.spells.items():
        while columns and (spell.day - columns[-1].day).days > 1:
            columns.append(Column(columns[-1].day + timedelta(days=1)))
        columns.append(Column(spell.day, spell.release, _blocks(counts, outcomes, tallest), spell.release != release))
        release = spell.release
    return columns


def _blocks(counts: Counter[str], outcomes: Sequence[str], tallest: int) -> list[Block]:
    blocks = []
    top = 100.0
    for outcome in outcomes:
        height = 100 * counts[outcome] / tallest
        top -= height
        blocks.append(Block(outcome, counts[outcome], round(top, 2), round(height, 2)))
    return blocks
