"""`scan`: which injection patterns a text matches."""

from typing import Any

from rulebound.core.engine.run import Run, Step
from rulebound.core.expressions import EvaluationError
from rulebound.core.pack.model import Pack, Scan
from rulebound.core.text.normalise import normalise
from rulebound.core.text.patterns import Scanner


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
