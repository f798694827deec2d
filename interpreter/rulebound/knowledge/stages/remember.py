"""`remember`: applies reviewed feedback to the memory that the run hands back."""

from dataclasses import dataclass
from functools import partial

from rulebound.core.engine.run import Run
from rulebound.core.expressions import STRING, object_of
from rulebound.core.pack.model import Pack, Stage, Step
from rulebound.core.pack.pipeline import Basics, PipelineReader, ReadStage, need_file
from rulebound.core.pack.reader import Place
from rulebound.knowledge.memory import corrected
from rulebound.knowledge.model import MemoryPolicy, knowledge_of
from rulebound.knowledge.values import Remembered, is_blocked, question_of, routing_of


@dataclass(frozen=True, kw_only=True)
class Remember(Stage):
    def prepare(self, pack: Pack) -> dict[str, Step]:
        policy = knowledge_of(pack).memory
        assert policy is not None
        return {self.id: partial(_remember, policy)}


def _remember(policy: MemoryPolicy, run: Run) -> Remembered:
    question = question_of(run)
    feedback = question.request.feedback
    if feedback is None:
        return Remembered("none")
    if is_blocked(run):
        return Remembered("blocked")
    routing = routing_of(run)
    if routing is None:
        return Remembered("pending_review")
    predicted = routing.ranking.intent
    if feedback.predictedIntent != predicted:
        return Remembered("prediction_mismatch")
    if not feedback.reviewerApproved:
        return Remembered("pending_review")
    terms = routing.router.terms_to_remember(routing.analysis, feedback.correctIntent, policy.tokens_per_correction)
    memory = corrected(question.memory, terms, predicted, feedback.correctIntent, policy)
    if not terms:
        return Remembered("applied", memory, ["memory_nothing_to_learn"])
    return Remembered("applied", memory)


def read(pipeline: PipelineReader, entry: Place, basics: Basics) -> ReadStage:
    need_file(entry, "memory", "memory.yaml")
    return ReadStage(Remember(**basics), object_of({"feedback": STRING}))
