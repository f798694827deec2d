"""What some rules would change for users, and the version that they need.

The workbench's previews, `release` and `activate` all ask here, so that they replay the same inputs and agree.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rulebound.acceptance.suites.suite import Suite
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import RuleboundError
from rulebound.host.masking import Masker
from rulebound.host.progress import Progress
from rulebound.releases import folder
from rulebound.releases.compatibility import changed_cases
from rulebound.releases.diff.comparing import compare
from rulebound.releases.diff.comparison import Comparison
from rulebound.releases.diff.replaying import SharedRecords
from rulebound.releases.located import Located
from rulebound.versions import Step, final_version, is_enough, is_prerelease, next_version, precedence


@dataclass(frozen=True)
class Rules:
    pack: Pack
    suite: Suite | None


@dataclass(frozen=True)
class Traffic:
    """Real inputs, each with a label. A service has them, and the commands have none."""

    inputs: Sequence[tuple[str, Any]] = ()
    records: SharedRecords = None


NO_TRAFFIC = Traffic()


@dataclass(frozen=True)
class Released:
    """One pack's releases."""

    versions: Sequence[str]
    """Lowest first."""
    active: str | None
    open: Callable[[str], Located]


@dataclass(frozen=True)
class NeededVersion:
    """A version number speaks of the release before it, whichever one is active."""

    base: str
    """The last full release. Callers are on that, so a run of pre-releases is measured from there."""
    latest: str
    comparison: Comparison
    drifted: list[str]
    """The cases of `base` that this engine decides otherwise. The comparison runs both packs here, and sees none."""

    @property
    def step(self) -> Step:
        if self.drifted and self.comparison.step == "patch":
            return "minor"
        return self.comparison.step

    @property
    def next(self) -> str:
        """The lowest full version that `allows` takes."""
        lowest = final_version(self.latest)
        if is_prerelease(self.base):
            return lowest
        return max(next_version(self.base, self.step), lowest, key=precedence)

    def is_new(self, version: str) -> bool:
        return precedence(version) > precedence(self.latest)

    def allows(self, version: str) -> bool:
        return self.is_new(version) and (is_prerelease(self.base) or is_enough(self.base, version, self.step))


@dataclass(frozen=True)
class Forecast:
    for_users: Comparison | None
    """Against what answers now or, where nothing does, the last release. None if there is neither."""
    active: str | None
    """The version that `for_users` starts from, if that is the active release."""
    needed: NeededVersion | None
    """None for a first release."""


def forecast(
    new: Rules,
    released: Released,
    traffic: Traffic = NO_TRAFFIC,
    *,
    unreleased: Rules | None = None,
    progress: Progress | None = None,
) -> Forecast:
    """`unreleased` is what answers while no release is active, as a served folder does."""
    needed = _needed_version(new, released, traffic, progress)
    if needed and released.active == needed.base:
        return Forecast(needed.comparison, released.active, needed)
    active = readable_active(released)
    answering = active or unreleased
    if answering is None:
        return Forecast(needed.comparison if needed else None, None, needed)
    return Forecast(compare_rules(answering, new, traffic, progress), released.active if active else None, needed)


def compare_rules(
    old: Rules, new: Rules, traffic: Traffic = NO_TRAFFIC, progress: Progress | None = None
) -> Comparison:
    """Replays both sides' golden cases and examples, boundary inputs for changed numbers, and the traffic."""
    cases = [case for rules in (old, new) if rules.suite for case in rules.suite.cases]
    masker = Masker(list(dict.fromkeys(new.pack.masks + old.pack.masks)))
    return compare(
        old.pack,
        new.pack,
        cases,
        traffic.inputs,
        records=traffic.records,
        examples=True,
        progress=progress,
        mask=masker.data,
    )


def rules_of(located: Located) -> Rules:
    return Rules(located.load(), located.suite())


def readable_active(released: Released) -> Rules | None:
    """A damaged active release must not stand in the way of its replacement."""
    if released.active is None:
        return None
    with suppress(RuleboundError):
        return rules_of(released.open(released.active))
    return None


def released_in(out: Path, name: str) -> Released:
    """A release folder's releases of this pack. Signatures are not asked for, since they are only compared."""
    versions = [version for pack, version in folder.release_files(out) if pack == name]
    active = None
    with suppress(RuleboundError):
        switch = folder.active(out)
        if switch and switch.name == name:
            active = switch.version
    return Released(versions, active, lambda version: folder.open_release(out, name, version, []).located)


def _needed_version(
    new: Rules, released: Released, traffic: Traffic, progress: Progress | None
) -> NeededVersion | None:
    if not released.versions:
        return None
    full = [version for version in released.versions if not is_prerelease(version)]
    base = (full or released.versions)[-1]
    located = released.open(base)
    old = rules_of(located)
    drifted = [case.id for case in changed_cases(located, old.pack)]
    return NeededVersion(base, released.versions[-1], compare_rules(old, new, traffic, progress), drifted)
