"""A release folder: its release files, and `active.json`, which says which is in use and who chose it."""

import json
import re
import shlex
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from rulebound.diagnostics import PackError, Problem, RuleboundError, UsageError
from rulebound.files.atomic import write_atomic
from rulebound.files.locking import exclusive
from rulebound.host.clock import this_second
from rulebound.releases.archive import ReleaseInfo, Verified, read_bytes, verify
from rulebound.releases.compatibility import load_for_use
from rulebound.releases.located import Located
from rulebound.releases.stored import read_stored
from rulebound.releases.trust import Key, TrustedKeys, configured_keys
from rulebound.versions import VERSION_PATTERN, precedence

FORMAT = 1
SUFFIX = ".rbpack"
ACTIVE = "active.json"

Action = Literal["activate", "rollback"]

_FILE_NAME = re.compile(f"([a-z0-9_-]+?)-({VERSION_PATTERN}){re.escape(SUFFIX)}", re.ASCII)


@dataclass(frozen=True)
class Activation:
    """One switch. `name`, `version`, `digest` and `path` are those of the release that it made active."""

    action: Action
    name: str
    version: str
    digest: str
    who: str
    when: str
    why: str
    path: Path

    def to_dict(self) -> dict[str, Any]:
        return {field: value for field, value in vars(self).items() if field != "path"}


def release_path(out: Path, name: str, version: str) -> Path:
    return out / f"{name}-{version}{SUFFIX}"


def release_files(out: Path) -> list[tuple[str, str]]:
    """The (name, version) that each file's name states, lowest version first. No file is opened."""
    matches = (_FILE_NAME.fullmatch(path.name) for path in out.glob(f"*{SUFFIX}"))
    return sorted(((found[1], found[2]) for found in matches if found), key=lambda it: (it[0], precedence(it[1])))


def open_release(out: Path, name: str, version: str, keys: list[Key]) -> Verified:
    path = release_path(out, name, version)
    if not path.exists():
        raise PackError(Problem("missing_release", "this release is gone", "put the file back", str(path)))
    info, located = verify(read_bytes(path), str(path), keys)
    if (info.name, info.version) != (name, version):
        message = f"this file holds {info.name} {info.version}, which is not what its name says"
        raise PackError(Problem("renamed_release", message, "give the file its own name back", str(path)))
    return Verified(info, located)


def list_releases(out: Path) -> list[ReleaseInfo]:
    """Lowest version first. A file that does not open is left out, so that it cannot get in the way of a rollback."""
    releases = []
    for name, version in release_files(out):
        with suppress(RuleboundError):
            releases.append(open_release(out, name, version, []).info)
    return releases


def history(out: Path) -> list[Activation]:
    """Every switch, oldest first."""
    file = out / ACTIVE
    if not file.exists():
        return []

    def refuse(cause: str) -> PackError:
        fix = "restore it from a copy; or move it away, which loses the history, and activate a version again"
        return PackError(Problem("damaged_history", f"this file is damaged: {cause}", fix, str(file)))

    entries = read_stored(file.read_bytes(), str(file), "active", FORMAT, refuse)["history"]
    return [Activation(**entry, path=release_path(out, entry["name"], entry["version"])) for entry in entries]


def active(out: Path) -> Activation | None:
    """The latest switch, which names the release in use."""
    return next(reversed(history(out)), None)


def open_active(out: Path, keys: list[Key]) -> Located:
    current = active(out)
    if current is None:
        versions = [version for _, version in release_files(out)] or ["VERSION"]
        fix = f'run `rulebound activate {shlex.quote(str(out))} {versions[-1]} --why "…"`, or name a release file'
        raise PackError(Problem("nothing_active", "no release in this folder is active yet", fix, str(out)))
    return _reopen(out, current, keys).located


def activate(out: Path, version: str, *, who: str, why: str, trusted_keys: TrustedKeys = None) -> Activation:
    """Activating the active release changes nothing."""
    require_releases(out)
    with exclusive(out):
        info = switch_target(out, version, trusted_keys)
        past = history(out)
        if past and past[-1].digest == info.digest:
            return past[-1]
        return _record(out, past, "activate", info, who, why)


def roll_back(out: Path, *, who: str, why: str, trusted_keys: TrustedKeys = None) -> Activation:
    """Undoes the latest activation that still stands. Again, and it goes further back."""
    require_releases(out)
    with exclusive(out):
        info = switch_target(out, None, trusted_keys)
        return _record(out, history(out), "rollback", info, who, why)


def switch_target(out: Path, version: str | None, trusted_keys: TrustedKeys = None) -> ReleaseInfo:
    """This version's release, or for None a rollback's, once it is seen to load and to decide as it did."""
    require_releases(out)
    past, keys = history(out), configured_keys(trusted_keys)
    if version is None:
        info, located = _reopen(out, _required_rollback_target(out, past), keys)
    else:
        info, located = open_release(out, *_choose(out, version, past), keys)
    load_for_use(located)
    return info


def _required_rollback_target(out: Path, past: list[Activation]) -> Activation:
    target = rollback_target(past)
    if target is None:
        if past:
            cause = f"no release was active before {past[-1].version}"
        else:
            cause = "no release has been active"
        fix = f"name a version instead; `rulebound activate {shlex.quote(str(out))}` lists them"
        raise RuleboundError(Problem("nothing_to_roll_back", cause, fix, str(out)))
    return target


def rollback_target(past: list[Activation]) -> Activation | None:
    standing: list[Activation] = []
    for entry in past:
        if entry.action == "activate":
            standing.append(entry)
        else:
            del standing[-1:]
    if len(standing) > 1:
        return standing[-2]
    return None


def require_releases(out: Path) -> None:
    if not release_files(out) and not (out / ACTIVE).exists():
        fix = "name the folder that `rulebound release PACK --out DIR` wrote to"
        raise UsageError(Problem("no_release", f"there are no releases in `{out}`", fix))


def _reopen(out: Path, entry: Activation, keys: list[Key]) -> Verified:
    info, located = open_release(out, entry.name, entry.version, keys)
    if info.digest != entry.digest:
        message = f"this file has been replaced since {entry.who} activated it: its rules are not the same"
        raise PackError(Problem("replaced_release", message, "put the original back", str(info.path)))
    return Verified(info, located)


def _choose(out: Path, wanted: str, past: list[Activation]) -> tuple[str, str]:
    """A version, or a file's name. A folder stays with the pack that was first activated in it."""
    known = [(name, version) for name, version in release_files(out) if not past or name == past[-1].name]
    stem = Path(wanted).name.removesuffix(SUFFIX)
    found = [(name, version) for name, version in known if stem in (version, f"v{version}", f"{name}-{version}")]
    if len(found) > 1:
        fix = "name one: " + " or ".join(f"`{name}-{version}`" for name, version in found)
        raise UsageError(Problem("no_release", f"several packs in `{out}` have a version {wanted}", fix))
    if not found:
        of_pack = ""
        if past:
            of_pack = f" of {past[-1].name}"
        fix = ""
        if known:
            fix = "use one of " + ", ".join(dict.fromkeys(version for _, version in known[-12:]))
        raise UsageError(Problem("no_release", f"`{out}` has no release `{wanted}`{of_pack}", fix))
    return found[0]


def _record(out: Path, past: list[Activation], action: Action, info: ReleaseInfo, who: str, why: str) -> Activation:
    """The switch and its record are one write, so that neither can happen without the other."""
    if not who.strip():
        raise UsageError(Problem("bad_call", "a switch must say who made it", "give a name or a team"))
    when = this_second()
    entry = Activation(action, info.name, info.version, info.digest, who.strip(), when, why.strip(), info.path)
    document = {"format": FORMAT, "history": [each.to_dict() for each in (*past, entry)]}
    write_atomic(out / ACTIVE, (json.dumps(document, ensure_ascii=False, indent=2) + "\n").encode(errors="replace"))
    return entry
