"""`rulebound fit`."""

from rulebound.cli import output
from rulebound.cli.packs import PackArgument
from rulebound.releases.opening import locate
from rulebound.tuning.fitting import refit_folder


def command(pack: PackArgument) -> None:
    """Turn the pack's examples into weights.lock."""
    located = locate(pack)
    assert located.folder
    with output.progress("Fitting") as progress:
        refit_folder(located.load(allow_stale=True), located.folder, progress)
