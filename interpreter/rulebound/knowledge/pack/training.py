"""What a pack's weights are fitted from, and whether they still are."""

import shlex
from collections import Counter

from rulebound.core.documents.digests import digest_of
from rulebound.core.pack.model import Pack
from rulebound.core.pack.reader import Reader
from rulebound.diagnostics import Problem
from rulebound.knowledge.model import OUT_OF_SCOPE, WEIGHTS, knowledge_of

STALE_WEIGHTS = "stale_weights"


def training_examples(pack: Pack) -> list[tuple[str, str]]:
    """Sorted (text, intent) pairs. A pack whose intents have no examples has none, and needs no fit.

    The `asks` and the `question` of a fact count as examples of the intent that leads to it, unless several do.
    """
    knowledge = knowledge_of(pack)
    rows = {(text, intent.id) for intent in knowledge.intents.values() for text in intent.examples}
    if not rows:
        return []
    rows.update((text, intent.id) for intent in knowledge.intents.values() for text in intent.unanswered)
    rows.update((text, OUT_OF_SCOPE) for text in knowledge.out_of_scope)
    edges = [edge for intent in knowledge.intents for edge in knowledge.graph.edges.get(intent, ())]
    parents = Counter(edge.target for edge in edges)
    for edge in edges:
        if parents[edge.target] == 1:
            rows.update((text, edge.origin) for text in knowledge.graph.nodes[edge.target].questions)
    return sorted(rows)


def answer_texts(pack: Pack) -> list[tuple[str, str]]:
    """(text, intent) for each fact that an intent leads to.

    They are no part of `fitted_from`: a corrected answer is served at once, and the next fit reads it.
    """
    knowledge = knowledge_of(pack)
    edges = [edge for intent in knowledge.intents for edge in knowledge.graph.edges.get(intent, ())]
    return [(knowledge.graph.nodes[edge.target].text, edge.origin) for edge in edges]


def fitted_from(pack: Pack) -> dict[str, str]:
    """The digests that up-to-date weights record. Comments, order and keywords do not count."""
    examples = training_examples(pack)
    if not examples:
        return {}
    knowledge = knowledge_of(pack)
    digests = {"examples": digest_of(examples), "synonyms": digest_of(knowledge.synonyms)}
    language = knowledge.language.features_digest()
    if language:
        digests["language settings"] = language
    return digests


def stale_parts(pack: Pack) -> list[str]:
    """What has changed since the weights were fitted. Empty when they are up to date."""
    weights = knowledge_of(pack).weights
    now = fitted_from(pack)
    then = {}
    if weights:
        then = weights.fitted_from
    return sorted(part for part in now.keys() | then.keys() if now.get(part) != then.get(part))


def check_weights(pack: Pack, reader: Reader) -> None:
    changed = stale_parts(pack)
    if not changed:
        return
    message = "the pack has examples, and no weights fitted from them"
    if knowledge_of(pack).weights:
        message = f"the {' and '.join(changed)} have changed since the weights were fitted"
    fix = f"run `rulebound fit {shlex.quote(reader.root or '.')}`"
    reader.problems.append(Problem(STALE_WEIGHTS, message, fix, reader.shown(WEIGHTS)))
