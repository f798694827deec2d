"""Which part of the queue a reviewer is looking at. It is all in the address, so it survives whatever they do."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from math import ceil
from typing import Annotated, Any, Literal

from fastapi import Depends

from rulebound.service.settings import MAX_SEARCH
from rulebound.service.store import approval_requests, review_lists
from rulebound.service.store.approval_requests import Posting
from rulebound.service.store.review_lists import Place, QueueFilter
from rulebound.service.store.reviews import Kind, Review
from rulebound.service.tokens import User
from rulebound.service.workbench.request_context import RequestContext

PAGE = 50


@dataclass(frozen=True)
class QueueView:
    show: Literal["", "open", "all", "unposted"] = ""
    kind: Literal[Kind, ""] = ""
    reason: str = ""
    search: str = ""
    mine: bool = False
    page: int = 0

    @property
    def is_narrowed(self) -> bool:
        return bool(self.kind or self.reason or self.search or self.mine)

    def query(self, **changed: Any) -> dict[str, Any]:
        return asdict(self) | changed


TheView = Annotated[QueueView, Depends()]


@dataclass(frozen=True)
class Listing:
    items: list[Review]
    total: int
    page: int
    """From 1."""
    current: Review | None
    place: Place | None
    kinds: Mapping[str, int]
    reasons: Mapping[str, int]
    """Both count what choosing that kind or reason would list."""
    postings: Mapping[str, Posting]
    tickable: set[str]
    """The ids of the items that this reader may resolve together."""

    @property
    def first(self) -> int:
        return (self.page - 1) * PAGE + 1

    @property
    def last(self) -> int:
        return min(self.page * PAGE, self.total)


def listing(context: RequestContext, view: QueueView, chosen: Review | None) -> Listing:
    """The page on which the chosen item stands. A page past the end is the last."""
    wanted = _filter(context, view)
    with context.service.database.read() as connection:
        total = review_lists.count_reviews(connection, wanted)
        page = view.page
        if chosen:
            page = review_lists.place_of(connection, wanted, chosen.id).ahead // PAGE + 1
        page = max(1, min(page, ceil(total / PAGE)))
        items = review_lists.list_reviews(connection, wanted, PAGE, skip=(page - 1) * PAGE)
        current = chosen or next(iter(items), None)
        return Listing(
            items=items,
            total=total,
            page=page,
            current=current,
            place=review_lists.place_of(connection, wanted, current.id) if current else None,
            kinds=review_lists.count_by(connection, replace(wanted, kind=None), "kind"),
            reasons=review_lists.count_by(connection, replace(wanted, reason=None), "reason"),
            postings=approval_requests.postings(connection, [*items, chosen] if chosen else items),
            tickable={item.id for item in items if _is_tickable(item, context.user)},
        )


def neighbour(context: RequestContext, view: QueueView, item: Review) -> str | None:
    """The id of the item after this one or, at the end, of the one before."""
    with context.service.database.read() as connection:
        place = review_lists.place_of(connection, _filter(context, view), item.id)
    return place.following or place.previous


def _is_tickable(item: Review, user: User) -> bool:
    return item.status == "open" and item.kind != "unknown_write" and user.may_approve(item.role)


def _filter(context: RequestContext, view: QueueView) -> QueueFilter:
    return QueueFilter(
        packs=[context.deployment.name],
        status=None if view.show in ("all", "unposted") else "open",
        kind=view.kind or None,
        reason=view.reason,
        search=view.search[:MAX_SEARCH],
        roles=context.user.approves if view.mine else None,
        is_unposted=view.show == "unposted",
    )
