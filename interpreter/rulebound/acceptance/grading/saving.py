"""A folder of saved scores and ratings, so that implementations graded at different times share a scorecard."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from rulebound.acceptance.grading.scores import FORMAT, Rating, Ratings, Saved, Score
from rulebound.core.documents.digests import digest_of
from rulebound.core.documents.document import field_name
from rulebound.diagnostics import InputError, Problem, UsageError, newer_format
from rulebound.files.atomic import write_atomic
from rulebound.files.records import read_json

_Model = TypeVar("_Model", bound=Saved)


@dataclass(frozen=True)
class ScoreFolder:
    folder: Path
    suite: str
    """The suite's name. Several suites may share a folder."""

    def scores(self) -> list[Score]:
        if self.folder.is_file():
            raise UsageError(Problem("bad_call", f"`{self.folder}` is a file", "give --scores a folder"))
        scores = (_read(Score, path) for path in sorted(self.folder.glob("*.score.json")))
        return [score for score in scores if score.suite.name == self.suite]

    def save_score(self, score: Score) -> None:
        """Replaces the earlier score of the same name."""
        readable = re.sub(r"[^A-Za-z0-9]+", "-", score.name)[-40:].strip("-")
        self._write(f"{readable}-{digest_of(score.name)[-8:]}.score", score)

    def ratings(self) -> list[Rating]:
        path = self._path("ratings")
        if path.exists():
            return _read(Ratings, path).ratings
        return []

    def save_ratings(self, ratings: Iterable[Rating]) -> None:
        self._write("ratings", Ratings(ratings=list(ratings)))

    def _path(self, name: str) -> Path:
        return self.folder / f"{self.suite}.{name}.json"

    def _write(self, name: str, saved: Saved) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        write_atomic(self._path(name), json.dumps(saved.to_dict(), ensure_ascii=False, indent=1) + "\n")


def _read(model: type[_Model], path: Path) -> _Model:
    data = read_json(path)
    newer = newer_format(data, FORMAT, "file", str(path))
    if newer:
        raise InputError(newer)
    try:
        return model.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        message = f"this file is damaged at `{field_name(first['loc']) or 'the top'}`: {first['msg']}"
        raise InputError(Problem("damaged_file", message, "restore it, or move it away", str(path))) from None
