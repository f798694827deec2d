"""`remember`: applies reviewed feedback to the memory that the run hands back."""

from rulebound.core.engine.run import Run, Step
from rulebound.core.pack.model import MemoryPolicy, Pack, Remember
from rulebound.knowledge.contract import Findings
from rulebound.knowledge.memory import corrected


def prepare(stage: Remember, pack: Pack) -> dict[str, Step]:
    policy = pack.memory
    assert policy is not None

    def remember(run: Run) -> dict[str, str]:
        run.findings.feedback = _apply(run.findings, policy)
        return {"feedback": run.findings.feedback}

    return {stage.id: remember}


def _apply(found: Findings, policy: MemoryPolicy) -> str:
    feedback = found.request.feedback
    if feedback is None:
        return "none"
    if found.blocked:
        return "blocked"
    if found.routed is None:
        return "pending_review"
    router, analysis, ranking = found.routed
    if feedback.predictedIntent != ranking.intent:
        return "prediction_mismatch"
    if not feedback.reviewerApproved:
        return "pending_review"
    terms = router.terms_to_remember(analysis, feedback.correctIntent, policy.tokens_per_correction)
    if not terms:
        found.warnings.append("memory_nothing_to_learn")
    found.learnt = corrected(found.memory, terms, ranking.intent, feedback.correctIntent, policy)
    return "applied"
