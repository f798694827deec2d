"""What a pack's weights are fitted from, and whether they still are."""

from collections import Counter

from rulebound.core.documents.digests import digest_of, digest_of_texts
from rulebound.core.pack.model import OUT_OF_SCOPE, Pack


def training_examples(pack: Pack) -> list[tuple[str, str]]:
    """Sorted (text, intent) pairs. A pack whose intents have no examples has none, and needs no fit.

    The `asks` of a node count as examples of the intent that leads to it, unless several do.
    """
    rows = {(text, intent.id) for intent in pack.intents.values() for text in intent.examples}
    if not rows:
        return []
    rows.update((text, OUT_OF_SCOPE) for text in pack.out_of_scope)
    edges = [edge for intent in pack.intents for edge in pack.graph.edges.get(intent, ())]
    parents = Counter(edge.target for edge in edges)
    for edge in edges:
        if parents[edge.target] == 1:
            rows.update((text, edge.origin) for text in pack.graph.nodes[edge.target].asks)
    return sorted(rows)


def fitted_from(pack: Pack) -> dict[str, str]:
    """The digests that up-to-date weights record. Comments, order and keywords do not count."""
    examples = training_examples(pack)
    return {"examples": digest_of_texts(examples), "synonyms": digest_of(pack.synonyms)} if examples else {}


def stale_parts(pack: Pack) -> list[str]:
    """What has changed since the weights were fitted. Empty when they are up to date."""
    now, then = fitted_from(pack), pack.weights.fitted_from if pack.weights else {}
    return sorted(part for part in now.keys() | then.keys() if now.get(part) != then.get(part))
