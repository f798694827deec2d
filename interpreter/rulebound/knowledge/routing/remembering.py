"""Chooses the terms of a question that are worth remembering for an intent."""

from rulebound.knowledge.routing.postings import Postings
from rulebound.knowledge.routing.settings import RoutingSettings
from rulebound.knowledge.text.features import Analysis
from rulebound.knowledge.text.language import Language


def telling_terms(
    analysis: Analysis, intent: int | None, postings: Postings, settings: RoutingSettings, language: Language
) -> list[str]:
    """Terms that can move the question to the intent with this index, those least likely to move others first."""
    phrases = language.subject_phrases(analysis.main.text)
    terms = [term for phrase in phrases for term in _terms_of(phrase, postings, settings, language)]
    if not terms and any(language.is_unspaced(phrase) for phrase in phrases):
        # One character alone would match too much, so it keeps its neighbours.
        pairs = [feature for feature in analysis.features if len(feature) == 2 and language.is_unspaced(feature)]
        terms = [pair for pair in pairs if pair[0] in phrases or pair[1] in phrases]

    def pull_elsewhere(term: str) -> int:
        weights = postings.in_favour(language.term_key(term))
        own = sum(weight for index, weight in weights.items() if index == intent)
        others = sum(weights.values()) - own
        return others - own

    return sorted(dict.fromkeys(terms), key=pull_elsewhere)


def _terms_of(phrase: str, postings: Postings, settings: RoutingSettings, language: Language) -> list[str]:
    key = language.joined(phrase)
    if len(key) < settings.shortest_term or language.is_serial(key):
        return []
    if key.isdigit() and not settings.shortest_code <= len(key) <= settings.longest_code:
        return []
    if len(phrase) <= settings.longest_unspaced_term or not language.is_unspaced(phrase):
        return [phrase]
    return _best_known_pairs(phrase, postings)


def _best_known_pairs(phrase: str, postings: Postings) -> list[str]:
    """With no segmenter, the pairs that the examples know best, and that do not overlap, stand in for words."""
    pairs = [phrase[start : start + 2] for start in range(len(phrase) - 1)]
    weights = [sum(postings.in_favour(pair).values()) for pair in pairs]
    taken: set[int] = set()
    for start in sorted(range(len(pairs)), key=lambda start: -weights[start]):
        if start - 1 not in taken and start + 1 not in taken:
            taken.add(start)
    return [pairs[start] for start in sorted(taken)]
