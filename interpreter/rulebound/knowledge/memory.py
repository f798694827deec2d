"""Reviewed memory: token weights per intent, always within the pack's bounds."""

from collections.abc import Collection, Mapping, Sequence

from rulebound.knowledge.model import MemoryPolicy

Memory = dict[str, dict[str, float]]


def within_bounds(
    given: Mapping[str, Mapping[str, float]], policy: MemoryPolicy | None, intents: Collection[str]
) -> tuple[Memory, list[str]]:
    """A copy that this pack can use, and a warning for each change. Memory may come from an earlier release."""
    if policy is None:
        return {}, ["memory_not_kept"] if given else []
    memory: Memory = {}
    warnings = []
    for intent in sorted(given):
        if intent not in intents:
            warnings.append(f"memory_unknown_intent: {intent}")
            continue
        weights = dict(sorted(given[intent].items()))
        for token, weight in weights.items():
            if not policy.min_weight <= weight <= policy.max_weight:
                weights[token] = _clamped(weight, policy)
                warnings.append(f"memory_weight_clamped: {intent}: {token}")
        if len(weights) > policy.max_tokens:
            weights = _strongest(weights, policy, ())
            warnings.append(f"memory_tokens_dropped: {intent}")
        memory[intent] = weights
    return memory, warnings


def corrected(
    memory: Memory, terms: Sequence[str], predicted: str | None, correct: str, policy: MemoryPolicy
) -> Memory:
    """A copy with each term one step closer to the correct intent, and one step away from a wrong prediction."""
    learnt = {intent: dict(weights) for intent, weights in memory.items()}
    if predicted is None:
        steps = {correct: policy.step}
    else:
        steps = {predicted: -policy.step, correct: policy.step}
    for intent, step in steps.items():
        weights = learnt.pop(intent, {})
        for term in terms:
            weights[term] = _clamped(round(weights.get(term, 0) + step, 3), policy)
        kept = _strongest({token: weight for token, weight in weights.items() if weight}, policy, terms)
        if kept:
            learnt[intent] = kept
    return dict(sorted(learnt.items()))


def _clamped(weight: float, policy: MemoryPolicy) -> float:
    return float(min(max(weight, policy.min_weight), policy.max_weight))


def _strongest(weights: dict[str, float], policy: MemoryPolicy, fresh: Collection[str]) -> dict[str, float]:
    """Fresh tokens stay, or a full memory could never learn again."""
    order = sorted(weights, key=lambda token: (token not in fresh, -abs(weights[token]), token))
    return {token: weights[token] for token in sorted(order[: policy.max_tokens])}
