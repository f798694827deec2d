"""Finding the several questions of one message. The words are under `questions` in `language.yaml`."""

from itertools import pairwise

from rulebound.knowledge.text.language import Language


def separate_questions(normalised: str, language: Language) -> list[str]:
    """The parts that may each be a question of their own: one part when there is one question.

    `normalised` is what a person wrote, without any pasted log. Wording alone cannot tell a second question from the
    circumstances of the first, so a caller should believe in two only where they lead to different answers.
    """
    cuts = [match.start() for match in language.questions.starts.finditer(normalised)]
    parts: list[str] = []
    for start, end in pairwise([0, *cuts, len(normalised)]):
        part = normalised[start:end]
        if parts and not _stands_apart(part, parts[-1], language):
            parts[-1] += part
        else:
            parts.append(part)
    return [part.strip() for part in parts]


def _stands_apart(part: str, before: str, language: Language) -> bool:
    shapes = language.questions
    if not _names_a_subject(part, language) or not _names_a_subject(before, language):
        return False
    if shapes.adds.match(part.lstrip()):
        return True
    if shapes.unfinished.search(before) or shapes.refers_back.search(part):
        return False
    # A clause that only states something, beside one that asks, is mostly its background.
    return bool(shapes.requests.search(before)) == bool(shapes.requests.search(part))


def _names_a_subject(part: str, language: Language) -> bool:
    words = language.vague.others(language.questions.adds.sub(" ", part.lstrip()))
    return not all(map(language.is_number, words))
