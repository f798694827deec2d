"""Where one pack's releases are kept, and which of them is active: in a folder, or in a database for replicas."""

from collections.abc import Hashable
from pathlib import Path
from typing import Protocol

from sqlalchemy import Connection, func, insert, select

from rulebound.core.documents.digests import digest_of
from rulebound.diagnostics import Problem, RuleboundError
from rulebound.files.atomic import write_atomic
from rulebound.host.clock import this_second
from rulebound.releases import folder
from rulebound.releases.archive import ReleaseInfo, read_bytes, read_release, verify
from rulebound.releases.building import build_release
from rulebound.releases.compatibility import load_for_use
from rulebound.releases.folder import ACTIVE, SUFFIX, Action, Activation
from rulebound.releases.forecast import Traffic
from rulebound.releases.located import Located
from rulebound.releases.trust import Key
from rulebound.service.store.database import Database, insert_new
from rulebound.service.store.tables import activations, releases
from rulebound.versions import precedence


class ReleaseStore(Protocol):
    def releases(self) -> list[ReleaseInfo]:
        """Lowest version first."""

    def history(self) -> list[Activation]:
        """Oldest first. The last entry names the active release."""

    def open(self, version: str) -> Located: ...

    def open_active(self) -> Located | None: ...

    def stamp(self) -> Hashable:
        """Cheap to get, and different whenever the active release may be."""

    def publish(self, located: Located, traffic: Traffic) -> ReleaseInfo: ...

    def activate(self, version: str, *, who: str, why: str) -> Activation: ...

    def roll_back(self, *, who: str, why: str) -> Activation: ...


def file_stamp(path: Path) -> tuple[int, ...] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


class FolderReleaseStore:
    """A release folder, which `rulebound release` and `rulebound activate` may also be working on."""

    def __init__(self, name: str, out: Path, keys: list[Key]) -> None:
        self.name, self.out, self.keys = name, out, keys

    def releases(self) -> list[ReleaseInfo]:
        return [info for info in folder.list_releases(self.out) if info.name == self.name]

    def history(self) -> list[Activation]:
        return folder.history(self.out)

    def open(self, version: str) -> Located:
        if (self.name, version) not in folder.release_files(self.out):
            raise _no_release(self.name, version)
        return folder.open_release(self.out, self.name, version, self.keys).located

    def open_active(self) -> Located | None:
        if self.history():
            return folder.open_active(self.out, self.keys)
        return None

    def stamp(self) -> Hashable:
        # Putting a damaged release right changes its file and nothing else.
        return frozenset(map(file_stamp, [self.out / ACTIVE, *self.out.glob(f"{self.name}-*{SUFFIX}")]))

    def publish(self, located: Located, traffic: Traffic) -> ReleaseInfo:
        return build_release(located, self.out, traffic=traffic)

    def activate(self, version: str, *, who: str, why: str) -> Activation:
        return folder.activate(self.out, f"{self.name}-{version}", who=who, why=why, trusted_keys=self.keys)

    def roll_back(self, *, who: str, why: str) -> Activation:
        return folder.roll_back(self.out, who=who, why=why, trusted_keys=self.keys)


class SharedReleaseStore:
    """Releases in the database. The replica's own folder feeds it: a switch made there is passed on to all."""

    def __init__(self, local: FolderReleaseStore, database: Database) -> None:
        self._local, self._database, self._name = local, database, local.name
        self._mine = releases.c.pack == local.name

    def releases(self) -> list[ReleaseInfo]:
        query = select(releases.c.version, releases.c.digest, releases.c.signer).where(self._mine)
        with self._database.read() as connection:
            rows = connection.execute(query).all()
        shared = [ReleaseInfo(self._name, row.version, row.digest, self._path(row.version), row.signer) for row in rows]
        by_version = {info.version: info for info in (*self._local.releases(), *shared)}
        return sorted(by_version.values(), key=lambda info: precedence(info.version))

    def history(self) -> list[Activation]:
        with self._database.read() as connection:
            return self._history(connection)

    def open(self, version: str) -> Located:
        with self._database.read() as connection:
            data = self._data(connection, version)
        if data is None:
            return self._local.open(version)
        return read_release(data, self._path(version).name, self._local.keys)

    def open_active(self) -> Located | None:
        self._follow_folder()
        past = self.history()
        if not past:
            return None
        return self.open(past[-1].version)

    def stamp(self) -> Hashable:
        latest = select(func.max(activations.c.id)).where(activations.c.pack == self._name)
        with self._database.read() as connection:
            return connection.execute(latest).scalar(), self._local.stamp()

    def publish(self, located: Located, traffic: Traffic) -> ReleaseInfo:
        # The new version is judged against the earlier ones, whichever replica made them.
        for earlier in self.releases():
            if not earlier.path.exists():
                with self._database.read() as connection:
                    write_atomic(earlier.path, self._data(connection, earlier.version) or b"")
        info = self._local.publish(located, traffic)
        with self._database.write(self._lock) as connection:
            self._store(connection, info.version)
        return info

    def activate(self, version: str, *, who: str, why: str) -> Activation:
        load_for_use(self.open(version))
        with self._database.write(self._lock) as connection:
            if self._data(connection, version) is None:
                self._store(connection, version)
            past = self._history(connection)
            if past and past[-1].version == version:
                return past[-1]
            return self._record(connection, "activate", version, who, why)

    def roll_back(self, *, who: str, why: str) -> Activation:
        with self._database.write(self._lock) as connection:
            target = folder.rollback_target(self._history(connection))
            if target is None:
                fix = "activate a version instead"
                raise RuleboundError(Problem("nothing_to_roll_back", "no release was active before this one", fix))
            return self._record(connection, "rollback", target.version, who, why)

    def _follow_folder(self) -> None:
        """Passes the folder's latest switch on once, unless it is older than the database's, as in an old image."""
        local = self._local.history()
        if not local:
            return
        switch = local[-1]
        origin = digest_of([len(local), switch.to_dict()])
        with self._database.read() as connection:
            if not self._is_news(connection, switch, origin):
                return
        load_for_use(folder.open_active(self._local.out, self._local.keys))
        with self._database.write(self._lock) as connection:
            if self._is_news(connection, switch, origin):
                self._store(connection, switch.version)
                target = folder.rollback_target(self._history(connection))
                goes_back = switch.action == "rollback" and target is not None and target.version == switch.version
                action: Action = "rollback" if goes_back else "activate"
                self._record(connection, action, switch.version, switch.who, switch.why, at=switch.when, origin=origin)

    def _is_news(self, connection: Connection, switch: Activation, origin: str) -> bool:
        seen = (activations.c.origin == origin) | (activations.c.at > switch.when)
        return not connection.execute(select(activations.c.id).where(activations.c.pack == self._name, seen)).first()

    def _store(self, connection: Connection, version: str) -> None:
        path = self._path(version)
        data = read_bytes(path)
        info, _ = verify(data, str(path), self._local.keys)
        row = {"pack": self._name, "version": version, "digest": info.digest, "signer": info.signer, "data": data}
        connection.execute(insert_new(connection, releases).values(row))
        stored = select(releases.c.digest).where(self._mine, releases.c.version == version)
        if connection.execute(stored).scalar_one() != info.digest:
            message = f"the database already has other rules as {self._name} {version}"
            raise RuleboundError(Problem("conflict", message, "release these under a new version", str(path)))

    def _record(
        self, connection: Connection, action: Action, version: str, who: str, why: str, **known: str
    ) -> Activation:
        # To the second, as a release folder has it.
        row = {"action": action, "version": version, "who": who, "why": why, "at": this_second(), **known}
        connection.execute(insert(activations).values(pack=self._name, **row))
        return self._history(connection)[-1]

    def _history(self, connection: Connection) -> list[Activation]:
        joined = (activations.c.pack == releases.c.pack) & (activations.c.version == releases.c.version)
        query = select(activations, releases.c.digest).join(releases, joined).where(self._mine)
        return [
            Activation(
                row.action, self._name, row.version, row.digest, row.who, row.at, row.why, self._path(row.version)
            )
            for row in connection.execute(query.order_by(activations.c.id))
        ]

    def _data(self, connection: Connection, version: str) -> bytes | None:
        return connection.execute(select(releases.c.data).where(self._mine, releases.c.version == version)).scalar()

    def _path(self, version: str) -> Path:
        return folder.release_path(self._local.out, self._name, version)

    @property
    def _lock(self) -> str:
        return f"releases of {self._name}"


def _no_release(name: str, version: str) -> RuleboundError:
    return RuleboundError(Problem("not_found", f"{name} has no release `{version:.40}`"))
