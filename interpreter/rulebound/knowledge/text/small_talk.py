"""Tells a message that only greets or thanks from one that asks something."""

from rulebound.knowledge.text.language import Language

KINDS = ("thanks", "greeting")
"""A message that does both is the first."""
_PADDING = "padding"


class SmallTalk:
    def __init__(self, language: Language) -> None:
        self._language = language
        phrases = language.settings["smallTalk"]
        self._kinds = {language.term_key(phrase): kind for kind in (_PADDING, *KINDS) for phrase in phrases[kind]}
        self._longest = max(map(len, self._kinds), default=0)

    def kind_of(self, units: list[str]) -> str | None:
        """None unless the listed phrases make up the whole message."""
        found = set()
        start = 0
        while start < len(units):
            end = self._end_of_phrase(units, start)
            if end is None:
                return None
            found.add(self._kinds["".join(units[start:end])])
            start = end
        return next((kind for kind in KINDS if kind in found), None)

    def kind_of_text(self, text: str) -> str | None:
        return self.kind_of(self._language.units(self._language.normalise(text)))

    def _end_of_phrase(self, units: list[str], start: int) -> int | None:
        """Of the longest that starts there."""
        found = None
        run = ""
        for end in range(start + 1, len(units) + 1):
            run += units[end - 1]
            if len(run) > self._longest:
                break
            if run in self._kinds:
                found = end
        return found
