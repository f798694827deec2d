"""Examples that contradict each other, and patterns that miss their samples or block honest questions."""

from collections.abc import Iterator

from rulebound.core.pack.model import Pack
from rulebound.core.pack.reader import Place, Reader
from rulebound.core.text.patterns import Scanner
from rulebound.knowledge.model import OUT_OF_SCOPE, knowledge_of


def check_examples(pack: Pack, reader: Reader) -> None:
    language = knowledge_of(pack).language
    first: dict[str, tuple[str, Place]] = {}
    out_of_scope = ((OUT_OF_SCOPE, place) for place in _texts(reader.entries("intents", "outOfScope")))
    for intent, place in (*_examples(reader), *out_of_scope):
        other, written = first.setdefault(language.term_key(place.value) or place.value, (intent, place))
        if other != intent:
            message = f"this example is under `{intent}` here, and under `{other}` at {written.position()}"
            place.error("example_conflict", message, "keep it under the one that is right")


def check_patterns(pack: Pack, reader: Reader) -> None:
    scanner = Scanner(pack.patterns, pack.spelling)
    normalise = pack.spelling.normalise
    built = {pattern.id for pattern in pack.patterns}
    for entry in reader.entries("injection", "patterns"):
        name = entry.get("id")
        if not isinstance(name, str) or name not in built:
            continue
        for place in _texts(entry["mustMatch"].items()):
            if name not in scanner.scan(normalise(place.value)):
                fix = "widen the pattern, or correct the sample; phrases match whole words"
                place.error("pattern_sample", f"the pattern `{name}` does not match this sample", fix)
        for place in _texts(entry["mustNotMatch"].items()):
            if name in scanner.scan(normalise(place.value)):
                fix = "make the pattern narrower, or add an `unless`"
                place.error("pattern_sample", f"the pattern `{name}` matches this sample, which it must not", fix)
    asks = (ask for node in reader.entries("knowledge", "nodes") for ask in _texts(node["asks"].items()))
    for place in (*(place for _, place in _examples(reader)), *asks):
        for name in scanner.scan(normalise(place.value)):
            fix = "make the pattern narrower in injection.yaml, and add this text to its `mustNotMatch`"
            place.error("pattern_blocks_example", f"the pattern `{name}` would block this honest question", fix)


def _examples(reader: Reader) -> Iterator[tuple[str, Place]]:
    for entry in reader.entries("intents", "intents"):
        yield from ((entry.get("id"), place) for place in _texts(entry["examples"].items()))


def _texts(places: list[Place]) -> Iterator[Place]:
    return (place for place in places if isinstance(place.value, str))
