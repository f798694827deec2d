"""Getting the pack that a command names ready to run."""

import os
from pathlib import Path
from typing import Any

from rulebound.authoring.training.fitting import method_note, refit_folder
from rulebound.cli import output
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import PackError, Problem, UsageError
from rulebound.host.agent import Runner
from rulebound.host.records import read_records_file
from rulebound.knowledge.model import WEIGHTS
from rulebound.knowledge.pack.training import STALE_WEIGHTS, stale_parts
from rulebound.releases.compatibility import load_for_use
from rulebound.releases.located import Located


def in_ci() -> bool:
    return os.environ.get("CI", "").lower() not in ("", "0", "false")


def require_records(pack: Pack, records: Path | None) -> None:
    if records is None and any(tool.lookup for tool in pack.toolset.tools.values()):
        raise UsageError(Problem("bad_call", f"the pack `{pack.name}` looks up records", "add `--records FILE`"))


def records_or_samples(pack: Pack, file: Path | None, encoding: str | None) -> Any:
    if file:
        return read_records_file(file, encoding)
    if pack.sample_records is None:
        require_records(pack, file)
    else:
        output.note("No --records were given, so the pack's sample records are used.")
    return pack.sample_records


def warn_of_records(runner: Runner) -> None:
    if runner.records is not None:
        for warning in runner.records.warnings():
            output.note(warning)


def load_refitting(located: Located) -> Pack:
    """The pack, with stale weights refitted and saved first. In CI, and in a release, they are refused instead."""
    if located.folder is None or in_ci():
        return load_for_use(located)
    try:
        return located.load()
    except PackError as error:
        if any(problem.code != STALE_WEIGHTS for problem in error.problems):
            raise
    pack = located.load(allow_stale=True)
    changed = stale_parts(pack)
    output.note(f"The {' and '.join(changed)} have changed: refitting {located.folder / WEIGHTS} first.")
    with output.progress("Fitting") as progress:
        fitted = refit_folder(pack, located.folder, progress)
    note = method_note(pack, fitted)
    if note:
        output.note(note)
    return fitted
