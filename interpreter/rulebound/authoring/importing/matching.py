"""Finds which entry of a changed source is which of the pack's, and the entries that nearly repeat each other."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from rulebound.authoring.importing.entries import ImportedIntent
from rulebound.authoring.importing.similarity import Pair, alike_pairs
from rulebound.authoring.training.labelled import text_key
from rulebound.diagnostics import Problem
from rulebound.phrases import counted, shortened

_NEARLY_SAME = 0.8
_RELATED = 0.5
# Below this length an answer, such as "Yes.", says nothing of its question.
_TELLING_CHARACTERS = 20
_LISTED = 10


@dataclass(frozen=True)
class Known:
    """An entry that the pack has, or once had."""

    label: str
    questions: tuple[str, ...]
    answer: str


def match_entries(known: Mapping[str, Known], new: Sequence[ImportedIntent]) -> dict[str, str]:
    """From the id that an entry has in the source to the id that it has in the pack."""
    found: dict[str, str] = {}
    left = {topic.id: Known(topic.label, topic.examples, topic.answer_text) for topic in new}
    free = dict(known)

    def take(new_id: str, old_id: str) -> None:
        if new_id in left and old_id in free:
            found[new_id] = old_id
            del left[new_id], free[old_id]

    for keys_of in (_label_keys, _question_keys):
        for new_id, old_id in list(_sharing(left, free, keys_of)):
            take(new_id, old_id)
    if left and free:
        for new_id, old_id in _resembling(left, free, [known[id] for id in found.values()]):
            take(new_id, old_id)
    return found


def near_duplicates(topics: Sequence[ImportedIntent], file: str, among: Iterable[str] | None = None) -> list[Problem]:
    """Entries that will take each other's questions. `among` limits them to pairs with one of these ids."""
    topics = [topic for topic in topics if topic.answers]
    wanted = {topic.id for topic in topics} if among is None else set(among)
    pairs = alike_pairs([each.label for each in topics], [_telling(each.answer_text) for each in topics], _NEARLY_SAME)
    close = [pair for pair in pairs if {topics[pair.first].id, topics[pair.second].id} & wanted]
    close.sort(key=lambda pair: -(pair.question + pair.answer))
    problems = [_duplicate(pair, topics[pair.first], topics[pair.second], file) for pair in close[:_LISTED]]
    if len(close) > _LISTED:
        message = f"{counted(len(close) - _LISTED, 'more pair')} of near-duplicate entries; the closest are above"
        problems.append(Problem("near_duplicate", message, "", file, severity="warning"))
    return problems


def _duplicate(pair: Pair, first: ImportedIntent, second: ImportedIntent, file: str) -> Problem:
    what = "ask" if pair.question >= pair.answer else "answer"
    message = (
        f"near-duplicates: “{shortened(first.label, 90)}” and “{shortened(second.label, 90)}” "
        f"(line {second.line}) {what} nearly the same"
    )
    fix = "merge them in the source, or word the questions so that they differ; then run `rulebound sync`"
    return Problem("near_duplicate", message, fix, file, first.line, severity="warning")


def _label_keys(entry: Known) -> list[str]:
    return [text_key(entry.label)]


def _question_keys(entry: Known) -> list[str]:
    return [text_key(question) for question in entry.questions]


def _sharing(
    new: Mapping[str, Known], old: Mapping[str, Known], keys_of: Callable[[Known], list[str]]
) -> Iterator[tuple[str, str]]:
    owners = defaultdict(list)
    for old_id, entry in old.items():
        for key in keys_of(entry):
            owners[key].append(old_id)
    for new_id, entry in new.items():
        yield from ((new_id, old_id) for key in keys_of(entry) for old_id in owners[key])


def _resembling(new: Mapping[str, Known], old: Mapping[str, Known], others: list[Known]) -> list[tuple[str, str]]:
    """The likeliest first. The other entries only tell which words are rare."""
    ids = [*new, *old]
    entries = [*new.values(), *old.values(), *others]
    pairs = alike_pairs([entry.label for entry in entries], [entry.answer for entry in entries], _RELATED)
    across = [pair for pair in pairs if pair.first < len(new) <= pair.second < len(ids)]
    same = [pair for pair in across if _is_same_entry(pair, entries[pair.first].answer)]
    same.sort(key=lambda pair: -(pair.question + pair.answer))
    return [(ids[pair.first], ids[pair.second]) for pair in same]


def _is_same_entry(pair: Pair, answer: str) -> bool:
    """One half is nearly the same, or both are mostly so."""
    if pair.question >= _NEARLY_SAME or (pair.answer >= _NEARLY_SAME and _telling(answer)):
        return True
    return pair.question + pair.answer >= _NEARLY_SAME + _RELATED


def _telling(answer: str) -> str:
    # In bytes, since a Chinese character says as much as several letters.
    return answer if len(answer.encode(errors="replace")) >= _TELLING_CHARACTERS else ""
