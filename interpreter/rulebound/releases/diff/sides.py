"""The two sides of `diff`, each one pack or a folder of them, and which pack is compared with which."""

from dataclasses import dataclass
from pathlib import Path

from rulebound.diagnostics import UsageError
from rulebound.host.packs import kind_of
from rulebound.releases.located import Located
from rulebound.releases.opening import locate
from rulebound.releases.revisions import ITSELF, is_revision, open_revision
from rulebound.releases.searching import packs_below


@dataclass(frozen=True)
class Pair:
    """A side is None for a pack that the change adds or removes."""

    old: Located | None
    new: Located | None

    @property
    def is_unchanged(self) -> bool:
        return self.old is not None and self.new is not None and _rules(self.old) == _rules(self.new)


def _rules(pack: Located) -> dict[str, str]:
    return {name: text for name, text in pack.files.items() if kind_of(name)}


@dataclass(frozen=True)
class Pairing:
    pairs: list[Pair]
    is_of_parents: bool


@dataclass(frozen=True)
class _Side:
    place: Path
    packs: dict[str, Located]
    """By their folder below `place`."""
    absence: UsageError | None = None
    """What to say if it has no pack."""


def pair_packs(old: str, new: str) -> Pairing:
    before, after = _open(old), _open(new)
    for side, other in ((before, after), (after, before)):
        # Only where both sides name one folder is a missing pack a change. Anywhere else it is a slip in typing.
        if side.absence and (other.absence or side.place != other.place):
            raise side.absence
    folders = {*before.packs, *after.packs}
    if folders == {ITSELF}:
        return Pairing([Pair(before.packs.get(ITSELF), after.packs.get(ITSELF))], is_of_parents=False)
    gone = {folder: pack for folder, pack in before.packs.items() if folder not in after.packs}
    pairs = []
    for folder, pack in after.packs.items():
        pairs.append(Pair(before.packs.get(folder) or _take_namesake(gone, pack), pack))
    pairs += [Pair(pack, None) for pack in gone.values()]
    return Pairing(pairs, is_of_parents=True)


def _take_namesake(gone: dict[str, Located], pack: Located) -> Located | None:
    """A pack whose folder was moved is still the same pack."""
    for folder, other in gone.items():
        if other.declared("name") == pack.declared("name"):
            return gone.pop(folder)
    return None


def _open(reference: str) -> _Side:
    if is_revision(reference):
        revision = open_revision(reference)
        packs = revision.packs()
        if not packs:
            return _Side(revision.place, {}, revision.no_pack())
        return _Side(revision.place, packs)
    path = Path(reference)
    below = packs_below(path)
    if below:
        return _Side(path.resolve(), {folder.relative_to(path).as_posix(): locate(folder) for folder in below})
    try:
        return _Side(path.resolve(), {ITSELF: locate(reference)})
    except UsageError as error:
        return _Side(path.resolve(), {}, error)
