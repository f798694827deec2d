"""Who holds a token, and what they may do."""

import hashlib
import secrets
from dataclasses import dataclass, replace
from pathlib import Path

from rulebound.core.documents.document import Document, parse_yaml
from rulebound.core.documents.schema import shipped_schema, validate
from rulebound.diagnostics import Problem, RuleboundError, UsageError
from rulebound.files.decoding import read_text
from rulebound.service.settings import Settings

REVIEWER = "reviewer"
OWNER = "owner"


@dataclass(frozen=True)
class User:
    name: str
    roles: frozenset[str] = frozenset()
    approves: frozenset[str] | None = frozenset()
    """None is every approval role. Only the token of the ready link has that."""

    @property
    def is_staff(self) -> bool:
        """Whether they may read the queue, the log and the stored memory."""
        return not self.roles.isdisjoint({REVIEWER, OWNER})

    def may_approve(self, role: str | None) -> bool:
        return REVIEWER in self.roles and (self.approves is None or role is None or role in self.approves)

    def require(self, *roles: str) -> None:
        """Refuses a user who has none of these roles."""
        if self.roles.isdisjoint(roles):
            message = f"this needs the role {' or '.join(roles)}, which the token of {self.name} does not have"
            raise RuleboundError(Problem("forbidden", message, "use another token, or add the role to the tokens file"))


class Tokens:
    """Users are found by the hash of their token, so the time that a lookup takes gives nothing away."""

    def __init__(self, settings: Settings) -> None:
        self.fresh: str | None = None
        """The token of the ready link. There is none once tokens are configured."""
        if settings.tokens:
            self._users = _read(settings.tokens)
        elif settings.is_local:
            self.fresh = secrets.token_urlsafe(24)
            self._users = {token_digest(self.fresh): User("local", frozenset({REVIEWER, OWNER}), None)}
        else:
            if settings.allowed_hosts:
                reached = settings.allowed_hosts[0]
            else:
                reached = settings.host
            message = f"other machines could reach the service at {reached}, so it needs configured tokens"
            raise UsageError(Problem("no_tokens", message, "add `--tokens FILE`; docs/operations.md shows the file"))

    def user(self, token: str) -> User | None:
        return self._users.get(token_digest(token))

    def user_of_digest(self, digest: str) -> User | None:
        return self._users.get(digest)


def token_digest(token: str) -> str:
    """What a session keeps of its token, so that it ends when the token is withdrawn."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _read(path: Path) -> dict[str, User]:
    try:
        return _users(parse_yaml(read_text(path), str(path)))
    except RuleboundError as error:
        # The line itself may hold a secret.
        raise UsageError(*(replace(problem, excerpt="") for problem in error.problems)) from None


def _users(document: Document) -> dict[str, User]:
    problems = validate(document, shipped_schema("tokens"))
    if problems:
        raise UsageError(*problems)
    users: dict[str, User] = {}
    for index, entry in enumerate(document.data["tokens"]):
        user = User(entry["name"], frozenset(entry.get("roles", ())), frozenset(entry.get("approves", ())))
        first = users.setdefault(token_digest(entry["token"]), user)
        if first is not user:
            message = f"{first.name} has the same token"
            problems.append(
                document.problem(("tokens", index, "token"), "duplicate_id", message, "give each their own")
            )
        if user.approves and REVIEWER not in user.roles:
            message, fix = "only a reviewer can grant approvals", "add `roles: [reviewer]`"
            problems.append(document.problem(("tokens", index, "approves"), "bad_value", message, fix))
    if problems:
        raise UsageError(*problems)
    return users
