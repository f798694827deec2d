"""`respond` under the knowledge contract: words the outcome with the pack's messages, in the asker's language."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rulebound.core.engine.run import Inner, Run
from rulebound.core.expressions import EvaluationError
from rulebound.core.pack.model import Pack, Stage, Step
from rulebound.core.pack.pipeline import Basics, PipelineReader, ReadStage
from rulebound.core.pack.reader import Place
from rulebound.knowledge.model import Fact, knowledge_of
from rulebound.knowledge.offers import Offer, Offers
from rulebound.knowledge.pack.checks import FACT_MESSAGE, NOT_QUEUED, OPTION_MESSAGE, check_wording, names_by_language
from rulebound.knowledge.translating import OWN, LanguageChooser, languages_of, translated
from rulebound.knowledge.values import offers_of, question_of, reading_of, routing_of


@dataclass(frozen=True, kw_only=True)
class Reply(Stage):
    def prepare(self, pack: Pack) -> dict[str, Step]:
        return {self.id: _Replier(pack).respond}


class _Replier:
    def __init__(self, pack: Pack) -> None:
        self._knowledge = knowledge_of(pack)
        self._offers = Offers(self._knowledge)
        self._messages = {OWN: pack.messages}
        for language in languages_of(self._knowledge):
            self._messages[language] = {**pack.messages, **self._knowledge.translated_messages.get(language, {})}
        self._chooser = None
        if len(self._messages) > 1:
            self._chooser = LanguageChooser(self._knowledge)

    def respond(self, run: Run) -> str | None:
        """Sets the response, and gives the text for a handoff that reaches no one, if the row has one."""
        outcome = run.outcome
        if not outcome:
            raise EvaluationError("no table has decided")
        language = self._language(run)
        facts: Sequence[Fact] = ()
        if outcome["decision"] == "answer" or outcome.get("cite"):
            facts = reading_of(run).facts
        options = []
        if outcome["decision"] == "clarify":
            options = [self._offers.option(offer, language) for offer in _on_offer(run, outcome["options"])]
        names = {
            "topic": self._topic(run, language),
            "facts": "\n".join(self._fact_lines(run, facts, language)),
            "options": "\n".join(self._option_lines(run, options, language)),
        }
        run.response = {
            "text": self._worded(run, outcome["message"], names, language).strip(),
            "citations": [{"fact": fact.id, "source": fact.source, "volatile": fact.volatile} for fact in facts],
            "options": options,
        }
        if outcome.get(NOT_QUEUED) is None:
            return None
        return self._worded(run, outcome[NOT_QUEUED], names, language).strip()

    def _language(self, run: Run) -> str:
        if self._chooser is None:
            return OWN
        routing = routing_of(run)
        if routing is None:
            return self._chooser.choose(question_of(run).request.query)
        if routing.chosen:
            return routing.chosen.language
        if not routing.analysis.has_question:
            # A log is in its program's language, not its sender's.
            return OWN
        return self._chooser.choose_by_units(routing.analysis.main.typed)

    def _topic(self, run: Run, language: str) -> dict[str, str]:
        routing = routing_of(run)
        if routing is None or routing.topic is None:
            return {"label": "", "caveat": ""}
        intent = translated(self._knowledge.intents[routing.topic], language)
        return {"label": intent.label, "caveat": intent.caveat}

    def _fact_lines(self, run: Run, facts: Sequence[Fact], language: str) -> list[str]:
        lines = []
        for number, original in enumerate(facts, 1):
            fact = translated(original, language)
            source = translated(self._knowledge.graph.sources[fact.source], language)
            value = {
                "number": number,
                "count": len(facts),
                "text": fact.text,
                "note": fact.note,
                "volatile": fact.volatile,
                "source": {"title": source.title, "url": source.url, "official": source.official},
            }
            lines.append(self._worded(run, FACT_MESSAGE, {FACT_MESSAGE: value}, language))
        return lines

    def _option_lines(self, run: Run, options: Sequence[Mapping[str, Any]], language: str) -> list[str]:
        lines = []
        for number, option in enumerate(options, 1):
            value = {"number": number, "count": len(options), "label": option["label"]}
            lines.append(self._worded(run, OPTION_MESSAGE, {OPTION_MESSAGE: value}, language))
        return lines

    def _worded(self, run: Run, message: str, names: Mapping[str, Any], language: str) -> str:
        return Inner(run, names, self._messages[language]).message(message)


def text_if_not_queued(run: Run) -> str | None:
    """What to tell the asker if the handoff of this finished run reaches no one."""
    texts = (run.get(stage.id) for stage in run.pack.stages if isinstance(stage, Reply))
    return next(filter(None, texts), None)


def _on_offer(run: Run, count: int) -> Sequence[Offer]:
    """The likeliest facts. Where none was weighed, the best intents that have some evidence for them."""
    offers = offers_of(run)
    routing = routing_of(run)
    if offers or routing is None:
        return offers[:count]
    return [Offer(entry["intent"]) for entry in routing.ranking.ranked[:count] if entry["score"] > 0]


def read(pipeline: PipelineReader, entry: Place, basics: Basics) -> ReadStage:
    for names in names_by_language(pipeline, entry.reader):
        check_wording(entry, names)
    return ReadStage(Reply(**basics))
