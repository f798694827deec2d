"""The `rulebound` program: it finds the command under `commands`, and turns any error into a message."""

import os
import sys
from collections.abc import Sequence

from rulebound.cli import output
from rulebound.cli.process import prepare_for_one_question, quiet_ending, restart_if_ascii
from rulebound.diagnostics import Problem, RuleboundError, UsageError, error_body

COMMANDS = (
    *("ask", "run", "check"),
    *("init", "fit", "evaluate", "calibrate"),
    *("test", "review", "grade"),
    *("diff", "release", "activate", "serve"),
)


def main(arguments: Sequence[str] | None = None) -> None:
    """Always ends in `SystemExit`, and never in a traceback."""
    if arguments is None:
        restart_if_ascii()
        if sys.argv[1:2] == ["ask"]:
            prepare_for_one_question()
    output.prepare_streams()
    with quiet_ending():
        _run(list(sys.argv[1:] if arguments is None else arguments))


def _run(arguments: list[str]) -> None:
    try:
        _dispatch(arguments)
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


def _dispatch(arguments: list[str]) -> None:
    """Imports only what the call needs. Typer, with pydantic, would be a sixth of the wait for a plain question."""
    if asked := plain_question(arguments):
        from rulebound.cli.asking import ask

        pack, question, as_json = asked
        ask(pack, question, as_json=as_json)
        raise SystemExit(0)
    from rulebound.cli.app import build_app

    names = arguments[:1] if arguments and arguments[0] in COMMANDS else COMMANDS
    build_app(names)(arguments, prog_name="rulebound")


def plain_question(arguments: list[str]) -> tuple[str, str, bool] | None:
    """The pack, the question and whether JSON is wanted, if the call is `ask` with these and nothing else."""
    end = arguments.index("--") if "--" in arguments else len(arguments)
    options = {word for word in arguments[1:end] if word.startswith("-")}
    words = [word for word in arguments[1:end] if word not in options] + arguments[end + 1 :]
    if arguments[:1] == ["ask"] and len(words) == 2 and options <= {"--json"} and all(map(str.isprintable, words)):
        return words[0], words[1], bool(options)
    return None


def _fail(problems: Sequence[Problem], as_json: bool, status: int) -> None:
    for problem in problems:
        output.note(output.describe(problem))
    if as_json:
        output.say_json({"error": error_body(problems)})
    raise SystemExit(status)
