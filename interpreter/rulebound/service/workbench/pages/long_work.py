"""Work that takes a while. The page's script is told how far it has got, and then gets the response."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Callable
from dataclasses import asdict, dataclass

from fastapi import Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse

from rulebound.diagnostics import RuleboundError
from rulebound.host.progress import Progress
from rulebound.service.workbench.language import RefusedError
from rulebound.service.workbench.pages.login import refusal_page
from rulebound.service.workbench.request_context import RequestContext

Work = Callable[[Progress], Response]

_LINES = "application/x-ndjson"
_SECONDS_BETWEEN_LINES = 0.4
_log = logging.getLogger(__name__)


@dataclass
class _Count:
    done: int = 0
    total: int | None = None

    def report(self, done: int, total: int | None) -> None:
        self.done = done
        self.total = total


def with_progress(context: RequestContext, work: Work) -> Response:
    """One stream carries both, so no replica has to know of another's work."""
    if _LINES not in context.request.headers.get("accept", ""):
        return work(_Count().report)
    return StreamingResponse(_lines(context.request, work), media_type=_LINES, headers={"X-Accel-Buffering": "no"})


async def _lines(request: Request, work: Work) -> AsyncIterator[str]:
    count = _Count()
    # A task of its own, so that a save still ends when its page is closed.
    task = asyncio.create_task(run_in_threadpool(_response_of, request, work, count.report))
    await asyncio.wait([task], timeout=_SECONDS_BETWEEN_LINES)
    while not task.done():
        yield json.dumps(asdict(count)) + "\n"
        await asyncio.wait([task], timeout=_SECONDS_BETWEEN_LINES)
    response = task.result()
    body = bytes(response.body).decode()
    yield json.dumps({"status": response.status_code, "headers": dict(response.headers), "body": body}) + "\n"


def _response_of(request: Request, work: Work, progress: Progress) -> Response:
    """The stream has begun, so the app's own handlers of errors can no longer answer."""
    try:
        return work(progress)
    except (RefusedError, RuleboundError) as error:
        return refusal_page(request, error)
    except Exception:
        _log.exception("%s failed", request.url.path)
        return Response(status_code=500)
