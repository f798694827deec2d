"""The `rulebound` program: it runs a command, and turns any error into a message."""

import os
import sys
from collections.abc import Sequence

from rulebound.cli import output
from rulebound.cli.app import build_app
from rulebound.cli.process import quiet_ending, restart_if_ascii
from rulebound.diagnostics import Problem, RuleboundError, UsageError, error_body


def main(arguments: Sequence[str] | None = None) -> None:
    """Always ends in `SystemExit`, and never in a traceback."""
    if arguments is None:
        restart_if_ascii()
    output.prepare_streams()
    with quiet_ending():
        _run(list(sys.argv[1:] if arguments is None else arguments))


def _run(arguments: list[str]) -> None:
    try:
        build_app()(arguments, prog_name="rulebound")
    except BrokenPipeError:
        raise
    except RuleboundError as error:
        _fail(error.problems, "--json" in arguments, 2 if isinstance(error, UsageError) else 1)
    except OSError as error:
        problem = Problem("system_error", error.strerror or str(error), file=str(error.filename or ""))
        _fail([problem], "--json" in arguments, 2 if isinstance(error, FileNotFoundError) else 1)
    except MemoryError:
        problem = Problem("out_of_memory", "there is not enough memory", "split the largest file, or allow more memory")
        _fail([problem], "--json" in arguments, 1)
    except Exception as error:
        if os.environ.get("RULEBOUND_DEBUG"):
            raise
        fix = "this is a fault in Rulebound; run again with RULEBOUND_DEBUG=1, and report what it prints"
        _fail([Problem("internal_error", f"{type(error).__name__}: {error}", fix)], "--json" in arguments, 1)


def _fail(problems: Sequence[Problem], as_json: bool, status: int) -> None:
    for problem in problems:
        output.note(output.describe(problem))
    if as_json:
        output.say_json({"error": error_body(problems)})
    raise SystemExit(status)
