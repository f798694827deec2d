"""The run log and its exports."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import StreamingResponse

from rulebound.service.api.auth import Staff, TheService
from rulebound.service.api.routes.shapes import Json, reads
from rulebound.service.use_cases import exports, run_log

router = APIRouter()


@router.get("/api/runs/{id}", tags=["log"], **reads())
def get_run(id: str, service: TheService, _: Staff) -> Json:
    """One logged run, masked."""
    return run_log.logged_run(service, id).to_dict()


@router.get("/api/packs/{pack}/inputs.jsonl", tags=["log"], response_class=StreamingResponse, **reads())
def export_inputs(
    pack: str, service: TheService, _: Staff, limit: Annotated[int | None, Query(ge=1)] = None
) -> Response:
    """Logged inputs, newest first, each with the memory that it used: the file for `rulebound diff --inputs`."""
    lines = exports.input_lines(service, pack, limit)
    return StreamingResponse(lines, headers=_download(pack, "inputs.jsonl"), media_type="application/jsonl")


@router.get("/api/packs/{pack}/labels.csv", tags=["log"], response_class=Response, **reads(409))
def export_labels(pack: str, service: TheService, _: Staff, unlabelled: bool = False) -> Response:
    """Questions that reviewers labelled, for `rulebound evaluate`. `unlabelled` adds other logged ones to fill in."""
    table = exports.label_table(service, pack, unlabelled)
    return Response(table, headers=_download(pack, "labels.csv"), media_type="text/csv")


def _download(pack: str, name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{pack}-{name}"'}
