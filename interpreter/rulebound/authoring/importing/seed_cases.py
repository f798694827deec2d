"""Finds, for each imported label, an example that does what its row says: the intent's `query`, and its golden case."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from rulebound.authoring.importing.layout import Placed
from rulebound.core.engine.loop import Engine
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import InputError, Problem
from rulebound.knowledge.model import knowledge_of, with_knowledge
from rulebound.knowledge.text.terms import term_key

_TRIED = 30
_KEYWORD_WEIGHTS = (3.0, 6.0, 12.0, 24.0)
_LONGEST_KEYWORD = 200


@dataclass(frozen=True)
class Proof:
    placed: Placed
    query: str
    expect: Mapping[str, Any]
    """From the row. A run only decides which row is taken."""
    keywords: Mapping[str, float]
    """What the intent needs beside its examples, for the query to reach it."""


def prove(pack: Pack, placed: Sequence[Placed], file: str) -> list[Proof]:
    """An intent that its examples alone do not reach, as beside a much larger one, gets one of them as a keyword."""
    keywords: dict[str, Mapping[str, float]] = {}
    for weight in (*_KEYWORD_WEIGHTS, 0):
        engine = _engine(pack, keywords)
        proofs = {each.topic.label: _proof(engine, each) for each in placed}
        unproven = [each.topic for each in placed if proofs[each.topic.label] is None]
        if not unproven:
            return [proof for proof in proofs.values() if proof]
        for topic in unproven:
            # The longest is the least likely to occur in another intent's questions.
            fitting = [text for text in topic.examples if len(text) <= _LONGEST_KEYWORD and term_key(text)]
            keywords[topic.label] = {max(fitting, key=len): weight} if fitting else {}
    message = "no example of `{}` can be told from those of other intents"
    fix = "add examples with words of its own, or merge it with the intent that it resembles"
    raise InputError(*(Problem("option_misses", message.format(topic.label), fix, file) for topic in unproven))


def unanswered(proofs: Sequence[Proof], file: str) -> Iterator[Problem]:
    """Intents that are reached, and whose examples then lead to none of their answers."""
    for proof in proofs:
        if "decision" not in proof.expect:
            message = f"the examples of `{proof.placed.topic.label}` have no words that choose between its answers"
            fix = "give each answer an intent of its own, or set `always: true` on one of them under knowledge/"
            yield Problem("no_evidence", message, fix, file, severity="warning")


def handed_off(pack: Pack, proofs: Sequence[Proof], texts: Sequence[str]) -> str | None:
    """The first out-of-scope example that is handed off."""
    engine = _engine(pack, {proof.placed.topic.label: proof.keywords for proof in proofs})
    return next((text for text in texts if _run(engine, text)["control"]["decision"] == "handoff"), None)


def _engine(pack: Pack, keywords: Mapping[str, Mapping[str, float]]) -> Engine:
    intents = {id: replace(intent, keywords=keywords.get(id, {})) for id, intent in knowledge_of(pack).intents.items()}
    return Engine(with_knowledge(pack, intents=intents))


def _proof(engine: Engine, placed: Placed) -> Proof | None:
    """The surest of the examples that pass, so that the case survives later edits to other intents."""
    keywords = knowledge_of(engine.pack).intents[placed.topic.label].keywords
    passed = []
    for text, expect in _candidates(placed, keywords):
        run = _run(engine, text)
        lead = next((citation["fact"] for citation in run["answer"]["citations"]), None)
        got = {**run["control"], "intent": run["classification"]["intent"], "leadFact": lead}
        is_clear = got["decision"] == "answer" or got["reason"] == "no_evidence"
        if is_clear and all(got[key] == value for key, value in expect.items()):
            rank = (len(expect), round(run["classification"]["confidence"], 2), -len(text))
            passed.append((rank, Proof(placed, text, expect, keywords)))
    return max(passed, key=lambda entry: entry[0])[1] if passed else None


def _candidates(placed: Placed, keywords: Mapping[str, float]) -> Iterator[tuple[str, dict[str, Any]]]:
    topic = placed.topic
    answers = list(zip(placed.nodes, topic.answers, strict=True))
    texts = dict.fromkeys([*(text for answer in topic.answers for text in answer.asks), *topic.examples])
    for text in (*islice(texts, _TRIED), *keywords):
        expect: dict[str, Any] = {"intent": topic.label}
        facts = [node for node, answer in answers if text in answer.asks]
        if not answers:
            expect |= {"decision": "handoff", "reason": "no_evidence"}
        elif len(facts) == 1:
            expect |= {"decision": "answer", "leadFact": facts[0]}
        elif facts:
            expect |= {"decision": "answer"}
        yield text, expect
        if len(answers) > 1:
            yield text, {"intent": topic.label}


def _run(engine: Engine, text: str) -> Any:
    return engine.execute({"query": text}).result["run"]
