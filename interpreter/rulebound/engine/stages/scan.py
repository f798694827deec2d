"""`scan`: which injection patterns a text matches."""

from typing import Any

from rulebound.engine.run import Run, Step
from rulebound.expressions import EvaluationError
from rulebound.pack.model import Pack, Scan
from rulebound.text.normalise import normalise
from rulebound.text.patterns import Scanner


def prepare(stage: Scan, pack: Pack) -> dict[str, Step]:
    scanner = Scanner(pack.patterns)

    def scan(run: Run) -> dict[str, Any]:
        text = stage.text.evaluate(run)
        if not isinstance(text, str | None):
            raise EvaluationError("only text can be scanned")
        patterns = scanner.scan(normalise(text)) if text else []
        if patterns and pack.contract is None:
            run.findings.blocked = True
        return {"matched": bool(patterns), "patterns": patterns}

    return {stage.id: scan}
