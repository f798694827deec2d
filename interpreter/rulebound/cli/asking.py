"""What `rulebound ask` does, apart from the parsing of its options."""

import os
import shlex

from rulebound.cli import output
from rulebound.cli.formats.answer import explain
from rulebound.cli.packs import load_refitting
from rulebound.core.engine.loop import Engine
from rulebound.diagnostics import Problem, UsageError
from rulebound.files.shipped import shipped_packs
from rulebound.releases.opening import locate


def ask(pack: str, question: str, save_case: str | None = None, expect: str | None = None, *, as_json: bool) -> None:
    if not _is_pack(pack) and _is_pack(question):
        fix = f"write `rulebound ask {shlex.join([question, pack])}`"
        raise UsageError(Problem("bad_call", "the pack comes first, and then the question", fix))
    located = locate(pack)
    loaded = load_refitting(located)
    if loaded.contract:
        fix = f"give it a file of inputs: `rulebound run {pack} INPUTS`"
        raise UsageError(Problem("bad_call", f"the pack `{loaded.name}` does not take questions", fix))
    engine = Engine(loaded)
    result = engine.execute({"query": question}).result
    if save_case is not None and expect is not None:
        from rulebound.cli.save_case import save_question

        save_question(located, engine, question, save_case, expect)
    if as_json:
        output.say_json(result)
    else:
        output.say(explain(result, loaded))


def _is_pack(name: str) -> bool:
    return os.path.exists(name) or name in shipped_packs()  # noqa: PTH110 (Path raises on a long question)
