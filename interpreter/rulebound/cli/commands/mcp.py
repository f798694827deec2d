"""`rulebound mcp`."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from rulebound.cli.arguments import EncodingOption, RecordsOption
from rulebound.cli.packs import load_refitting, records_or_samples, warn_of_records
from rulebound.diagnostics import Problem, UsageError
from rulebound.files.shipped import shipped_packs
from rulebound.host.agent import Runner
from rulebound.releases.opening import locate


def command(
    packs: Annotated[
        list[str] | None,
        typer.Argument(metavar="PACK", help="Folders, release files or release folders. Default: the shipped packs."),
    ] = None,
    records: RecordsOption = None,
    encoding: EncodingOption = None,
) -> None:
    """Offer each pack as an MCP tool, on stdin and stdout."""
    # Imported here, or every command would wait for the MCP library to load.
    from rulebound.service.mcp import stdio

    asyncio.run(stdio.serve(_runners(packs or list(shipped_packs()), records, encoding)))


def _runners(references: list[str], records: Path | None, encoding: str | None) -> dict[str, Runner]:
    runners: dict[str, Runner] = {}
    for reference in references:
        pack = load_refitting(locate(reference))
        if pack.name in runners:
            raise UsageError(Problem("duplicate_id", f"two packs are called `{pack.name}`", "give only one of them"))
        known = None
        if pack.uses_records:
            known = records_or_samples(pack, records, encoding)
        runners[pack.name] = Runner(pack, records=known)
        warn_of_records(runners[pack.name])
    if records and not any(runner.pack.uses_records for runner in runners.values()):
        raise UsageError(Problem("bad_call", "none of these packs reads records", "leave out `--records`"))
    return runners
