"""Finds a table's header among its first rows, and the columns in it."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rulebound.diagnostics import InputError, Problem, did_you_mean

_SPELLINGS_SHOWN = 3


class Cells(NamedTuple):
    """A row as it stands in the file."""

    line: int
    texts: list[str]
    faults: Mapping[int, Problem] = {}
    """Why the cell at an index cannot be trusted."""


class HeaderScore(NamedTuple):
    """How well a row would do as the header. The greater is the better."""

    is_header: bool
    known_columns: int


def cell_name(line: int, index: int) -> str:
    """`B5`, for line 5 and the column at index 1."""
    letters = ""
    number = index + 1
    while number:
        number, place = divmod(number - 1, 26)
        letters = chr(ord("A") + place) + letters
    return f"{letters}{line}"


def header_key(text: str) -> str:
    """What is left of a heading without its case, width, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text[:200]).casefold()))


@dataclass
class Wanted:
    """The columns that a caller knows, by name and by alias, and those that it needs."""

    columns: Mapping[str, Sequence[str]]
    required: Sequence[str]
    chosen: Mapping[str, str] = field(default_factory=dict)
    """The heading that the user gave for a column, in place of its usual ones. Empty if the table has none."""
    names: dict[str, str] = field(init=False)

    def __post_init__(self) -> None:
        self.names = {header_key(alias): name for name, aliases in self.columns.items() for alias in aliases}
        self.names |= {header_key(name): name for name in self.columns}
        self.names = {key: name for key, name in self.names.items() if name not in self.chosen}
        self.names |= {header_key(heading): name for name, heading in self.chosen.items()}
        self.names.pop("", None)
        self.required = list(dict.fromkeys([*self.required, *(name for name in self.chosen if self.chosen[name])]))

    def found(self, texts: Iterable[str]) -> set[str]:
        return {self.names[key] for key in map(header_key, texts) if key in self.names}

    def score(self, texts: Sequence[str]) -> HeaderScore:
        """Whether a row could be the header, and how many known columns it names."""
        found = self.found(texts)
        return HeaderScore(bool(found) and found.issuperset(self.required), len(found))

    def positions(self, header: Cells, file: str) -> dict[str, int]:
        """The index of each known column. A column under its own name wins over one under an alias."""
        keys = [header_key(text) for text in header.texts]
        positions = {}
        for name in self.columns:
            indexes = [index for index, key in enumerate(keys) if self.names.get(key) == name]
            indexes = [index for index in indexes if keys[index] == header_key(name)] or indexes
            if len(indexes) > 1:
                headings = " and ".join(f"`{header.texts[index].strip()}`" for index in indexes)
                message = f"the columns {headings} could each be `{name}`"
                raise InputError(Problem("duplicate_column", message, "rename or remove one", file, header.line))
            if indexes:
                positions[name] = indexes[0]
        return positions

    def missing(self, closest: Cells | None, file: str) -> InputError:
        """The error for a table with no header, where `closest` is the row most like one."""
        needed = self.required or list(self.columns)[:1]
        if closest is None or not any(map(str.strip, closest.texts)):
            fix = "add a header row with " + ", ".join(f"`{name}`" for name in needed) + ", and rows below it"
            return InputError(Problem("empty_table", "the file is empty", fix, file))
        found = self.found(closest.texts)
        headings = [text.strip()[:40] for text in closest.texts if text.strip()]
        listed = ", ".join(f"`{heading}`" for heading in headings[:12])
        others = [heading for heading in headings if header_key(heading) not in self.names]
        return InputError(
            *(
                Problem(
                    "missing_column",
                    f"there is no column `{self.chosen.get(name) or name}`; the header seems to be {listed}",
                    self._how_to_add(name, others),
                    file,
                    closest.line,
                )
                for name in needed
                if name not in found
            )
        )

    def _how_to_add(self, name: str, headings: list[str]) -> str:
        if self.chosen.get(name):
            return did_you_mean(self.chosen[name], headings)
        spellings = list(dict.fromkeys([name, *self.columns.get(name, ())]))
        for heading in headings:
            suggestion = did_you_mean(heading, spellings)
            if suggestion.endswith("?"):
                return f"`{heading}`: {suggestion}"
        return (
            "name the column "
            + " or ".join(f"`{spelling}`" for spelling in spellings[:_SPELLINGS_SHOWN])
            + " in a header row"
        )


def check_titles(above: Sequence[Cells], header: Cells, file: str) -> None:
    """Rows above the header are skipped as titles, so they must not be data, as they are after a careless sort."""
    width = sum(bool(text.strip()) for text in header.texts)
    # A title block of labels and values is as wide as a narrow table.
    if width > 2:
        count = 2
    else:
        count = 4
    nearest = above[-count:]
    if len(nearest) == count and all(sum(bool(text.strip()) for text in row.texts) >= width for row in nearest):
        message = "this header has rows of data above it, which would be lost"
        fix = "move the header to the top or, if those rows are titles, leave an empty row below them"
        raise InputError(Problem("rows_above_header", message, fix, file, header.line))
