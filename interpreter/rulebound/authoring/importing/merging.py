"""Merges one entry of a changed FAQ into its intent. What the source changed is taken, and the owner's edits stay."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from rulebound.authoring.importing.entries import Answer, ImportedIntent
from rulebound.authoring.importing.pack_edits import PackEdits
from rulebound.authoring.importing.plan import Change, Kind, Side
from rulebound.authoring.importing.record import AnswerRecord, EntryRecord, answer_digest
from rulebound.authoring.training.labelled import text_key
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import Problem
from rulebound.knowledge.model import knowledge_of
from rulebound.phrases import counted, shared_start, shortened

UNKNOWN = ""
"""The digest of an answer that no import is known to have written."""
_CHOOSE = "make the two the same; or run again with `--prefer source` or `--prefer pack`, which decides every conflict"


def entry_record(topic: ImportedIntent, facts: Sequence[str], label: str) -> EntryRecord:
    is_sole = len(topic.answers) == 1
    answers = {
        fact: AnswerRecord(digest=answer_digest(each.text), reference=each.source, asks=() if is_sole else _asks(each))
        for fact, each in sorted(zip(facts, topic.answers, strict=True), key=lambda pair: pair[0])
    }
    return EntryRecord(label=label, questions=tuple(sorted(topic.examples)), answers=answers)


def merged_texts(own: Sequence[str], before: Collection[str], after: Sequence[str]) -> list[str]:
    """The pack's texts, without those that the source dropped and with those that it gained."""
    dropped = set(before) - set(after)
    kept = [text for text in own if text not in dropped]
    old = {*before, *own}
    return [*kept, *(text for text in after if text not in old)]


@dataclass
class Merge:
    pack: Pack
    edits: PackEdits
    source: str
    prefer: Side | None
    changes: list[Change] = field(default_factory=list)
    conflicts: list[Problem] = field(default_factory=list)

    def entry(self, topic: ImportedIntent, before: EntryRecord, *, follows_heading: bool) -> EntryRecord:
        """`follows_heading` keeps a heading's former wording as an example, since customers go on asking it."""
        label = before.label if before.label in topic.examples else topic.label
        questions = list(topic.examples)
        is_reworded = label != before.label
        if is_reworded and follows_heading and text_key(before.label) not in map(text_key, questions):
            questions.append(before.label)
        if is_reworded and before.questions:
            self._reword(topic, before.label, label)
        self._examples(topic, before, questions, is_reworded=is_reworded and bool(before.questions))
        return entry_record(topic, self._answers(topic, before), label)

    def retire(self, id: str, before: EntryRecord) -> EntryRecord | None:
        """None if the entry stays, as the owner's own."""
        facts = [fact for fact in before.answers if self.edits.has("nodes", fact)]
        edited = [fact for fact in facts if not self._may_remove(fact, before.answers[fact], before.label)]
        if edited:
            self.changes.append(Change("kept", id, before.label, "gone from the source, and edited in the pack"))
            return None
        self.changes.append(Change("retired", id, before.label))
        return before.model_copy(update={"retired": self.edits.remove([id], facts)})

    def _note(self, kind: Kind, topic: ImportedIntent, detail: str) -> None:
        self.changes.append(Change(kind, topic.id, topic.label, detail))

    def _reword(self, topic: ImportedIntent, old: str, new: str) -> None:
        self._note("reworded", topic, f"was “{shortened(old, 90)}”")
        for key in ("label", "query"):
            if self.edits.get("intents", topic.id).get(key) == old:
                self.edits.set("intents", topic.id, key, new)

    def _examples(self, topic: ImportedIntent, before: EntryRecord, after: list[str], *, is_reworded: bool) -> None:
        own = self.edits.get("intents", topic.id).get("examples", [])
        examples = merged_texts(own, before.questions, after)
        self.edits.set("intents", topic.id, "examples", examples)
        told = {before.label, topic.label} if is_reworded else set()
        for verb, texts in (("added", {*examples} - {*own} - told), ("removed", {*own} - {*examples} - told)):
            if texts:
                self._note("updated", topic, f"{counted(len(texts), 'question')} {verb}")

    def _answers(self, topic: ImportedIntent, before: EntryRecord) -> list[str]:
        """The id of each answer's fact."""
        paired = _paired(topic.answers, before.answers)
        facts, is_sole = [], len(topic.answers) == 1
        for answer in topic.answers:
            asks = () if is_sole else _asks(answer)
            if answer in paired:
                facts.append(paired[answer])
                self._answer(topic, answer, asks, paired[answer], before.answers[paired[answer]])
            else:
                facts.append(self.edits.add_fact(topic.id, answer.text, answer.source, None if is_sole else asks))
                self._note("updated", topic, "an answer added")
        for fact, old in before.answers.items():
            is_dropped = fact not in facts and old.digest != UNKNOWN and self.edits.has("nodes", fact)
            if is_dropped and self._may_remove(fact, old, topic.label):
                self.edits.remove([], [fact])
                self._note("updated", topic, "an answer removed")
        return facts

    def _answer(self, topic: ImportedIntent, answer: Answer, asks: Sequence[str], fact: str, old: AnswerRecord) -> None:
        is_changed = answer_digest(answer.text) != old.digest
        if not self.edits.has("nodes", fact):
            if is_changed:
                self._note("kept", topic, "its answer changed in the source, and was removed from the pack")
            return
        node = self.edits.get("nodes", fact)
        if is_changed and answer_digest(node["text"]) != answer_digest(answer.text):
            if answer_digest(node["text"]) == old.digest or self.prefer == "source":
                self.edits.set("nodes", fact, "text", answer.text)
                self._note("updated", topic, "the answer")
            elif self.prefer == "pack":
                self._note("kept", topic, "the pack's answer")
            else:
                self._both_edited(topic, answer, fact, old)
        if answer.source != old.reference and (answer.source or old.digest != UNKNOWN):
            self.edits.set("nodes", fact, "source", self.edits.source_for(answer.source))
            self._note("updated", topic, "the link")
        if old.digest != UNKNOWN and tuple(asks) != old.asks:
            self.edits.set("nodes", fact, "asks", merged_texts(node.get("asks", []), old.asks, asks))
            if bool(asks) != bool(old.asks):
                self.edits.set("nodes", fact, "always", not asks)
            self._note("updated", topic, "which questions an answer is for")

    def _may_remove(self, fact: str, old: AnswerRecord, label: str) -> bool:
        if answer_digest(self.edits.get("nodes", fact)["text"]) == old.digest or self.prefer == "source":
            return True
        if self.prefer is None:
            message = f"the answer to “{shortened(label)}” was edited here, and is gone from {self.source}"
            self._conflict(fact, message)
        return False

    def _both_edited(self, topic: ImportedIntent, answer: Answer, fact: str, old: AnswerRecord) -> None:
        there = f"{self.source}:{topic.line}"
        cause = f"was edited both here and in {there}"
        if old.digest == UNKNOWN:
            cause = f"differs from that in {there}, and the pack has no record of which side changed"
        own = knowledge_of(self.pack).graph.nodes[fact].text
        start = max(0, shared_start(own, answer.text) - 30)
        sides = f"pack:   {_excerpt(own, start)}\n    source: {_excerpt(answer.text, start)}"
        self._conflict(fact, f"the answer to “{shortened(topic.label)}” {cause}\n    {sides}")

    def _conflict(self, fact: str, message: str) -> None:
        document = self.pack.documents[self.edits.home("nodes", fact)]
        index = [node["id"] for node in document.data["nodes"]].index(fact)
        line = document.problem(("nodes", index, "text"), "", "").line
        self.conflicts.append(Problem("conflict", message, _CHOOSE, document.name, line))


def _excerpt(text: str, start: int) -> str:
    return "…" * (start > 0) + shortened(text[start:], 100)


def _asks(answer: Answer) -> tuple[str, ...]:
    return tuple(sorted(answer.asks))


def _paired(new: Sequence[Answer], old: Mapping[str, AnswerRecord]) -> dict[Answer, str]:
    """The fact that each answer was: the one with its text, or with one of its questions, or the only one left."""
    paired: dict[Answer, str] = {}
    same_text = [(each, fact) for each in new for fact in old if answer_digest(each.text) == old[fact].digest]
    same_question = [(each, fact) for each in new for fact in old if set(each.asks) & set(old[fact].asks)]
    for answer, fact in (*same_text, *same_question):
        if answer not in paired and fact not in paired.values():
            paired[answer] = fact
    answers = [answer for answer in new if answer not in paired]
    facts = [fact for fact in old if fact not in paired.values()]
    if answers and len(facts) == 1 and (len(answers) == 1 or len(old) == 1):
        paired[answers[0]] = facts[0]
    return paired
