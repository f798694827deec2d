"""Reads `--agent [NAME=]KIND:TARGET`, and opens the implementation that it names."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from rulebound.acceptance.grading.attempts import Implementation
from rulebound.acceptance.grading.bench import Bench
from rulebound.acceptance.grading.packs import PackAgent
from rulebound.acceptance.grading.transcripts import Transcripts
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import Problem, UsageError

_SPEC = re.compile(r"(?:([\w .+-]+)=)?(?:(pack|python|command|transcripts):)?(.*)", re.DOTALL)
_FORMS = "a pack, a URL, `python:FILE:FUNCTION`, `command:PROGRAM ARGUMENTS` or `transcripts:FILE`"


@dataclass(frozen=True)
class AgentSpec:
    name: str
    kind: str
    target: str


def parse_agents(texts: Sequence[str]) -> list[AgentSpec]:
    specs: dict[str, AgentSpec] = {}
    for spec in map(_parse, texts):
        if specs.setdefault(spec.name, spec) is not spec:
            message = f"two implementations are called `{spec.name}`"
            raise UsageError(Problem("duplicate_id", message, "name each one, as in `--agent new=…`"))
    return list(specs.values())


def _parse(text: str) -> AgentSpec:
    found = _SPEC.fullmatch(text.strip())
    assert found
    name, kind, target = found.groups()
    if not target:
        raise UsageError(Problem("bad_agent", f"`--agent {text}` names no implementation", f"give {_FORMS}"))
    if kind is None and target.startswith(("http://", "https://")):
        # A password or a query may be a secret, and the name goes into reports.
        return AgentSpec(name or re.sub(r"(?<=//)[^/]*@|[?#].*", "", target), "http", target)
    return AgentSpec(name or target, kind or "pack", target)


def open_agent(
    spec: AgentSpec, bench: Bench, timeout: float, load: Callable[[str], Pack], encoding: str | None = None
) -> Implementation:
    """`load` opens a pack or a release. `encoding` is that of a file of transcripts."""
    if spec.kind == "transcripts":
        return Transcripts(bench, Path(spec.target), encoding)
    if spec.kind != "pack":
        return _open_live(spec, bench, timeout)
    try:
        if Path(spec.target).suffix in (".py", ".json", ".jsonl"):
            raise UsageError(Problem("no_pack", f"`{spec.target}` is not a pack"))
        return PackAgent(bench, load(spec.target))
    except UsageError as error:
        raise UsageError(Problem("bad_agent", error.problems[0].message, f"give {_FORMS}")) from None


def _open_live(spec: AgentSpec, bench: Bench, timeout: float) -> Implementation:
    # Imported here, or every command would wait for the web server and the MCP library to load.
    from rulebound.acceptance.grading.endpoint import HttpAgent
    from rulebound.acceptance.grading.processes import CommandAgent, PythonAgent

    kinds: dict[str, Callable[[Bench, float, str], Implementation]] = {
        "python": PythonAgent,
        "command": CommandAgent,
        "http": HttpAgent,
    }
    return kinds[spec.kind](bench, timeout, spec.target)
