"""Problems as GitHub Actions shows them, beside the lines of a pull request."""

from pathlib import Path

from rulebound.diagnostics import Problem

_IN_MESSAGES = "%\r\n"
_IN_PROPERTIES = _IN_MESSAGES + ":,"


def annotation(problem: Problem) -> str:
    where = {
        "file": problem.file and repository_path(problem.file),
        "line": problem.line,
        "col": problem.column,
        "title": problem.code,
    }
    properties = ",".join(f"{key}={_escaped(str(value), _IN_PROPERTIES)}" for key, value in where.items() if value)
    message = problem.message
    if problem.fix:
        message += f"\nfix: {problem.fix}"
    return f"::{problem.severity} {properties}::{_escaped(message, _IN_MESSAGES)}"


def repository_path(file: str) -> str:
    """From the root of the file's git repository, wherever the command runs. Outside one, from the working folder."""
    path = Path(file).resolve()
    for folder in (path, *path.parents):
        if (folder / ".git").exists():
            return path.relative_to(folder).as_posix()
    if path.is_relative_to(Path.cwd()):
        return path.relative_to(Path.cwd()).as_posix()
    return Path(file).as_posix()


def _escaped(text: str, special: str) -> str:
    return text.translate({ord(character): f"%{ord(character):02X}" for character in special})
