"""Ids and file names. Each is made from what it names, so that none depends on an entry's place in its source."""

import hashlib
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterable

_LONGEST = 55
# With its fingerprint, a slug that was cut short is its own slug.
_CUT_TO = 48
# Windows keeps these names for devices, whatever the suffix.
DEVICES = ("con", "prn", "aux", "nul", *(f"{port}{digit}" for port in ("com", "lpt") for digit in range(10)))


def fingerprint(text: str, length: int = 6) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:length]


def slug(text: str) -> str:
    """The text's words in lower case, joined by hyphens. A long text is cut short, and gets a fingerprint."""
    folded = unicodedata.normalize("NFKC", text).lower().replace("'", "").replace("’", "")
    spaced = "".join(each if unicodedata.category(each)[0] in "LMN" or each == "_" else " " for each in folded)
    whole = "-".join(spaced.split()).strip("-_")
    if len(whole) <= _LONGEST:
        return whole
    return f"{whole[:_CUT_TO].rsplit('-', 1)[0]}-{fingerprint(whole)}"


def ascii_slug(text: str) -> str:
    """Latin letters lose their accents. A fingerprint stands for other scripts."""
    whole = slug(text)
    letters = "".join(each for each in unicodedata.normalize("NFD", whole) if not unicodedata.combining(each))
    if letters.isascii():
        return letters
    return slug(f"{letters.encode('ascii', 'replace').decode()} {fingerprint(whole)}")


def distinct(texts: Iterable[str], name_of: Callable[[str], str], taken: Collection[str] = ()) -> dict[str, str]:
    """A name for each text. Those that would share one, or have none, get their text's fingerprint too."""
    wanted = {text: name_of(text) for text in texts}
    counts = Counter(wanted.values())
    names = {}
    for text, name in wanted.items():
        if not name or name in taken or counts[name] > 1:
            name = f"{name}-{fingerprint(text)}".lstrip("-")
        while name in taken:
            name += fingerprint(name, 1)
        names[text] = name
    return names
