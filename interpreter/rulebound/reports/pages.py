"""Renders a report: one page that needs no script, network or other file."""

from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import FileSystemLoader, StrictUndefined
from jinja2.sandbox import SandboxedEnvironment

_BASE = Path(__file__).parent / "templates"


def render(template_folder: Path, name: str, /, **context: Any) -> str:
    """The template `name` from the folder, with every value escaped.

    A template extends "report.html" and fills its blocks `title` and `content`, and optionally `style` and `footer`.
    The filter `percent` shows a share, and a dash for None.
    """
    page = _environment(template_folder).get_template(name).render(context)
    # Half of a surrogate pair, which JSON input can hold, could not be saved as UTF-8.
    return page.encode(errors="replace").decode()


def percent(share: float | None, decimals: int = 1) -> str:
    if share is None:
        return "–"
    return f"{share:.{decimals}%}"


@cache
def _environment(folder: Path) -> SandboxedEnvironment:
    environment = SandboxedEnvironment(
        loader=FileSystemLoader([folder, _BASE]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["percent"] = percent
    return environment
