"""Where `run` and `diff` do their work."""

from contextlib import AbstractContextManager, nullcontext
from typing import Annotated

import typer

from rulebound.diagnostics import Problem, UsageError
from rulebound.host.parallel import Workers, available_cores

ClusterOption = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="A Dask scheduler whose workers do the work. Needs the `cluster` extra."),
]


def open_workers(
    processes: int | None, cluster: str | None, default: int | None = None
) -> AbstractContextManager[Workers]:
    """Without either option: `default` processes, or else one for each core."""
    if cluster is None:
        return nullcontext(processes or default or available_cores())
    if processes is not None:
        raise UsageError(
            Problem("bad_call", "`--workers` counts this machine's processes", "leave it out with `--cluster`")
        )
    try:
        from rulebound.host.cluster import connect
    except ImportError:
        fix = "install it with: pip install 'rulebound[cluster]'"
        raise UsageError(Problem("bad_call", "`--cluster` needs the `cluster` extra", fix)) from None
    return connect(cluster)
