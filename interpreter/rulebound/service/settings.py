"""How one service is set up."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from rulebound.host.addresses import is_loopback
from rulebound.releases.opening import PackReference
from rulebound.releases.trust import TrustedKeys

MAX_BODY_BYTES = 1024 * 1024
"""One request to the API."""

MAX_FORM_BYTES = 16 * 1024 * 1024
"""One request to the workbench, which may carry a whole rule file."""

MAX_REFERENCE = 200
"""The characters of a caller's ticket reference."""

MAX_NOTE = 2000
MAX_SEARCH = 200
"""The characters of a reviewer's note, or of the reason for a switch."""


@dataclass(frozen=True, kw_only=True)
class Settings:
    packs: Sequence[PackReference] = ()
    """The shipped packs, if empty."""
    state: Path = Path(".rulebound")
    database: str | None = None
    host: str = "127.0.0.1"
    port: int = 8000
    allowed_hosts: Sequence[str] = ()
    allowed_origins: Sequence[str] = ()
    tokens: Path | None = None
    tools: Path | None = None
    records: Path | None = None
    encoding: str | None = None
    """That of the records file, which is otherwise detected."""
    releases: Path | None = None
    trusted_keys: TrustedKeys = None
    retention_days: float = 30
    webhook: str | None = None
    webhook_secret: str | None = None
    rate_limit: int = 5000
    """Requests a second from one caller. 0 is no limit."""
    refit: bool = True
    """Whether a folder's stale weights are refitted and saved, or refused."""
    poll_seconds: float = 0.5
    """How often files and the database are looked at for changes."""

    @property
    def database_url(self) -> str:
        return self.database or f"sqlite:///{self.state / 'rulebound.sqlite'}"

    @cached_property
    def is_local(self) -> bool:
        """Whether only this machine is meant to reach the service. A host name to answer to means a proxy in front."""
        return is_loopback(self.host) and not self.allowed_hosts
