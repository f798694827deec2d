"""The rows of each decision table, as a grid."""

from fastapi import APIRouter, Response

from rulebound.core.documents.digests import digest_of
from rulebound.core.pack.folder import GATES
from rulebound.service.workbench import grids
from rulebound.service.workbench.grids import Grid
from rulebound.service.workbench.language import RefusedError
from rulebound.service.workbench.pages.long_work import with_progress
from rulebound.service.workbench.request_context import Fields, Form
from rulebound.service.workbench.workspace import TheWorkspace, Workspace

router = APIRouter(prefix="/rules/tables")


@router.get("")
def tables_page(workspace: TheWorkspace, table: str = "") -> Response:
    files = workspace.draft.files
    tables = {each["id"]: each for each in grids.tables_in(files.get(GATES, ""))}
    grid = grids.grid_of(files, tables.get(table) or next(iter(tables.values())))
    return workspace.show("rules/tables.html", tables=list(tables), grid=grid, shown=_digest(grid), name=GATES)


@router.post("/sheet")
def edit_sheet(workspace: TheWorkspace, form: Form) -> Response:
    def work(_: object) -> Response:
        grid = _shown_sheet(workspace, form)
        workspace.apply(grids.with_sheet_rows(workspace.draft.files, grid, _rows(form, grid)))
        return workspace.context.go("rules/tables", table=grid.table, done="drafted")

    return with_progress(workspace.context, work)


@router.post("/findings")
def sheet_findings(workspace: TheWorkspace, form: Form) -> Response:
    """The overlaps and gaps of the rows as they are typed."""
    grid = _shown_sheet(workspace, form)
    update = grids.with_sheet_rows(workspace.draft.files, grid, _rows(form, grid))
    return workspace.show("rules/findings.html", problems=update.warnings)


@router.post("/written")
def edit_written(workspace: TheWorkspace, form: Form) -> Response:
    def work(_: object) -> Response:
        seen = workspace.seen_text(form)
        grid = grids.written_grid(_table(seen, form))
        text = grids.with_written_rows(seen, grid.table, form.all("origin"), _rows(form, grid))
        text = workspace.rebased(GATES, seen, text)
        grids.require_no_new_errors(workspace.draft, text)
        workspace.put(GATES, text)
        return workspace.context.go("rules/tables", table=grid.table, done="drafted")

    return with_progress(workspace.context, work)


def _table(text: str, form: Fields) -> dict[str, object]:
    for table in grids.tables_in(text):
        if table["id"] == form["table"]:
            return table
    raise RefusedError("refused.moved_on", 409, name=GATES)


def _shown_sheet(workspace: Workspace, form: Fields) -> Grid:
    files = workspace.draft.files
    grid = grids.grid_of(files, _table(files.get(GATES, ""), form))
    if not grid.is_sheet or form["shown"] != _digest(grid):
        raise RefusedError("refused.moved_on", 409, name=GATES)
    return grid


def _rows(form: Fields, grid: Grid) -> list[list[str]]:
    cells, width = form.all("cell"), len(grid.columns)
    if len(cells) != width * len(form.all("origin")):
        raise RefusedError("refused.moved_on", 409, name=GATES)
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def _digest(grid: Grid) -> str:
    return digest_of(grid.rows)
