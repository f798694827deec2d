"""`scan`: which injection patterns a text matches."""

from dataclasses import dataclass
from typing import Any

from rulebound.core.engine.run import Run
from rulebound.core.expressions import BOOLEAN, STRING, EvaluationError, Expression, array_of, object_of
from rulebound.core.pack.model import Pack, Stage, Step
from rulebound.core.pack.pipeline import Basics, PipelineReader, ReadStage, need_file
from rulebound.core.pack.reader import Place
from rulebound.core.text.patterns import Scanner

_VALUE = object_of({"matched": BOOLEAN, "patterns": array_of(STRING)})


@dataclass(frozen=True, kw_only=True)
class Scan(Stage):
    text: Expression

    def prepare(self, pack: Pack) -> dict[str, Step]:
        scanner = Scanner(pack.patterns, pack.spelling)

        def scan(run: Run) -> dict[str, Any]:
            text = self.text.evaluate(run)
            if not isinstance(text, str | None):
                raise EvaluationError("only text can be scanned")
            if not text:
                return {"matched": False, "patterns": []}
            patterns = scanner.scan(pack.spelling.normalise(text))
            return {"matched": bool(patterns), "patterns": patterns}

        return {self.id: scan}


def read(pipeline: PipelineReader, entry: Place, basics: Basics) -> ReadStage:
    need_file(entry, "injection", "injection.yaml")
    text, _ = pipeline.names.value(entry["text"], "string")
    return ReadStage(Scan(**basics, text=text), _VALUE)
