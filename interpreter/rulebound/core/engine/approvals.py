"""When an approval covers an action."""

from collections.abc import Mapping
from decimal import Decimal, InvalidOperation
from typing import Any, Protocol


class Approvals(Protocol):
    """Where approvals are kept. The host supplies it."""

    def reserve(self, approval_id: str, claim: Mapping[str, Any]) -> bool:
        """Marks the approval as used, if it is granted, unused and agrees with every field of `claim`.

        The claim holds the subject's fields, `action`, `amount` and `role`. Of any number of calls for one id, from
        any thread or process, at most one may return True.
        """
        ...


def covers(approval: Mapping[str, Any], claim: Mapping[str, Any]) -> bool:
    """Whether a stored approval is granted, unused, and about exactly this claim."""
    usable = approval.get("status") == "granted" and not approval.get("used")
    return usable and all(agrees(name, approval.get(name), value) for name, value in claim.items())


def agrees(name: str, left: Any, right: Any) -> bool:
    """Amounts agree as numbers, so that 12.5 is "12.50"; anything else must be the same."""
    if name != "amount" or left is None or right is None:
        return bool(left == right)
    try:
        return Decimal(str(left)) == Decimal(str(right))
    except InvalidOperation:
        return False
