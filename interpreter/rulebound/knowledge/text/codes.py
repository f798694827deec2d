"""Finding the error codes that a question asks about, by an owner's patterns."""

import unicodedata
from collections.abc import Iterable

import re2

from rulebound.knowledge.text.language import Language


class CodeFinder:
    """Each pattern has one group, which is the code. Threads may share one."""

    def __init__(self, patterns: Iterable[str], language: Language) -> None:
        self._language = language
        self._patterns = [re2.compile(pattern) for pattern in patterns]

    def find(self, query: str, question: str) -> list[str]:
        """`question` is the normalised query without its pasted log: a code that is only in the log is left out.

        The patterns see the query's own case, since capitals are what tells a code from the name of a field.
        """
        if not self._patterns:
            return []
        text = unicodedata.normalize("NFKC", query).encode(errors="replace")
        found = dict.fromkeys(match[1] for pattern in self._patterns for match in pattern.finditer(text))
        codes = (
            code.decode(errors="replace") for code in found if code and len(code) <= self._language.words.longest_code
        )
        return [code for code in codes if self._language.normalise(code) in question]
