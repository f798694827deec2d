"""Each served pack: where it comes from, and the last good version of it."""

import logging
import threading
from collections.abc import Hashable
from contextlib import suppress
from pathlib import Path

from anyio import CapacityLimiter

from rulebound.core.engine.loop import Engine
from rulebound.core.pack.folder import MANIFEST
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import InputError, PackError, Problem, RuleboundError, UsageError
from rulebound.files import shipped
from rulebound.knowledge.model import WEIGHTS
from rulebound.knowledge.pack.training import stale_parts
from rulebound.releases import folder as release_folder
from rulebound.releases.compatibility import require_same_decisions
from rulebound.releases.located import Located
from rulebound.releases.opening import PackReference, is_release_folder, locate
from rulebound.releases.trust import configured_keys
from rulebound.service.pack_runner import PackRunner
from rulebound.service.settings import Settings
from rulebound.service.store.database import Database, DatabaseError
from rulebound.service.store.memory import StoredMemory, current_memory
from rulebound.service.store.release_store import FolderReleaseStore, ReleaseStore, SharedReleaseStore, file_stamp
from rulebound.service.tool_bindings import Bindings, read_bindings

_MOST_THREADS = 40
_WARM_UP_RUNS = 1000

_log = logging.getLogger("rulebound")


class Deployment:
    runner: PackRunner
    """What answers now. It is replaced whole, so a request that reads it once sees one version."""

    def __init__(
        self,
        name: str,
        path: Path,
        release_store: ReleaseStore | None,
        settings: Settings,
        bindings: Bindings,
        database: Database,
    ) -> None:
        self.name = name
        self.path = path
        self.folder: Path | None = None
        if (path / MANIFEST).exists():
            self.folder = path
        """Where the rules can be edited. None if the service was given releases only."""
        self.release_store = release_store
        """None for a single release file, which is served as it is."""
        self.problems: tuple[Problem, ...] = ()
        """Why the latest files or the active release are not what answers."""
        self.memory = StoredMemory(None, {})
        self.lock = threading.RLock()
        """Held while loading. Hold it while saving several files, so that half a change is never loaded."""
        self.repeating = threading.Lock()
        """Held by a run that starts again, because another one changed what it had read."""
        self.threads = CapacityLimiter(_MOST_THREADS)
        """For runs that wait for another system. They are the pack's own, so a slow one holds up no other route."""
        self._settings = settings
        self._bindings = bindings
        self._database = database
        self._remembering = threading.Lock()
        self._loaded = self._seen = self._stamp()
        self.runner = self._load()
        self.refresh_memory()

    def reload(self, expected: PackRunner | None = None) -> None:
        """Takes up what has changed. If that cannot be used, the last good version stays and `problems` says why.

        `expected` saves compiling the rules again, if they turn out to be the ones.
        """
        with self.lock:
            stamp = self._stamp()
            try:
                before = self.runner.pack
                self.runner, self.problems = self._load(expected or self.runner), ()
                if self.runner.pack.digest != before.digest:
                    _log.info("%s is now %s, from %s", self.name, self.runner.pack.version, self.runner.located.root)
            except DatabaseError:
                raise
            except (RuleboundError, OSError) as error:
                if isinstance(error, RuleboundError):
                    found = error.problems
                else:
                    found = (Problem("system_error", str(error)),)
                if found != self.problems:
                    _log.warning("%s stays at %s, because:\n%s", self.name, self.runner.pack.version, error)
                self.problems = found
            self._loaded = stamp

    def poll(self) -> None:
        """Editors save in steps, so files are read only once they have looked the same twice. A switch is atomic."""
        stamp, before = self._stamp(), self._seen
        self._seen = stamp
        if stamp != self._loaded and stamp[1] == before[1]:
            self.reload()

    def refresh_memory(self) -> None:
        with self._remembering, self._database.read() as connection:
            self.memory = current_memory(connection, self.name, self.memory)

    def prepare(self, located: Located, like: PackRunner | None = None) -> PackRunner:
        """Raises unless this service could answer with these files."""
        if like and like.located.files == located.files:
            engine = like.engine
        else:
            engine = _warmed(Engine(self._compile(located)))
        pack = engine.pack
        if pack.name != self.name:
            message = f"this pack is named `{pack.name}`, but it is being served as `{self.name}`"
            raise PackError(Problem("renamed_pack", message, "restart the service, or undo the change", located.root))
        if like is None or like.located != located:
            require_same_decisions(located, pack)
        return PackRunner(engine, located, self._settings, self._bindings, self._database)

    def _load(self, like: PackRunner | None = None) -> PackRunner:
        located = None
        if self.release_store:
            located = self.release_store.open_active()
        return self.prepare(located or locate(self.path, self._settings.trusted_keys), like)

    def _compile(self, located: Located) -> Pack:
        if located.folder is None or not self._settings.refit:
            return located.load()
        pack = located.load(allow_stale=True)
        changed = stale_parts(pack)
        if not changed:
            return pack
        from rulebound.authoring.training.fitting import refit_folder

        _log.info("The %s have changed: refitting %s first.", " and ".join(changed), located.folder / WEIGHTS)
        return refit_folder(pack, located.folder)

    def _stamp(self) -> tuple[Hashable, Hashable]:
        """Of the active release, and of the files."""
        paths = [self.path, *filter(None, [self._settings.records])]
        if self.folder:
            paths = [*paths[1:], *self.folder.glob("[!.]*.*"), *self.folder.glob("[!.]*/[!.]*.yaml")]
        return self.release_store.stamp() if self.release_store else None, frozenset(
            (path, file_stamp(path)) for path in paths
        )


def open_deployments(settings: Settings, database: Database) -> dict[str, Deployment]:
    found = [_find(reference, settings) for reference in settings.packs or shipped.shipped_packs()]
    folders = sum((path / MANIFEST).exists() for _, path in found)
    bindings = {}
    if settings.tools:
        bindings = read_bindings(settings.tools, [name for name, _ in found])
    deployments: dict[str, Deployment] = {}
    for name, path in found:
        if name in deployments:
            message = f"both `{deployments[name].path}` and `{path}` hold a pack named `{name}`"
            raise UsageError(Problem("duplicate_id", message, "serve one of them"))
        release_store: ReleaseStore | None = None
        if path.is_dir():
            if is_release_folder(path):
                out = path
            else:
                out = _releases_of(name, settings, is_alone=folders == 1)
            local = FolderReleaseStore(name, out, configured_keys(settings.trusted_keys))
            if database.shared:
                release_store = SharedReleaseStore(local, database)
            else:
                release_store = local
        deployments[name] = Deployment(name, path, release_store, settings, bindings.get(name, {}), database)
    if settings.records and not any(deployment.runner.records.origin for deployment in deployments.values()):
        raise UsageError(Problem("no_records", "none of these packs uses records", "leave `--records` out"))
    return deployments


def _warmed(engine: Engine) -> Engine:
    """Runs some of the pack's own examples, so that no caller pays for what is built on first use."""
    examples = [given for _, given in engine.pack.contract.examples()]
    for given in examples[:: len(examples) // _WARM_UP_RUNS + 1]:
        with suppress(InputError):
            engine.execute(given)
    return engine


def _releases_of(name: str, settings: Settings, is_alone: bool) -> Path:
    """A release folder has one active release, so several packs get a folder each."""
    if settings.releases is None:
        return settings.state / "releases" / name
    if is_alone:
        return settings.releases
    return settings.releases / name


def _find(reference: PackReference, settings: Settings) -> tuple[str, Path]:
    """The pack's name and path. Its rules are not loaded: a release may be what answers in their place."""
    path = Path(reference)
    if is_release_folder(path):
        current = release_folder.active(path)
        if current:
            names = {current.name}
        else:
            names = {name for name, _ in release_folder.release_files(path)}
        if len(names) == 1:
            return names.pop(), path
    located = locate(reference, settings.trusted_keys)
    name = located.declared("name") or ""
    is_plain = name.replace("-", "").replace("_", "").isalnum()
    return name if is_plain else located.load(allow_stale=True).name, located.folder or path
