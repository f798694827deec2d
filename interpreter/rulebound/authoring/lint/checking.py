"""Every problem of a pack in one pass: the loader's, and then those that take reasoning or a trial run."""

from collections.abc import Mapping
from datetime import date

from rulebound.authoring.lint import facts, rules, texts, translations, trials
from rulebound.authoring.lint.lost_text import check_lost_text
from rulebound.core.pack.reader import Place, Reader
from rulebound.diagnostics import Problem
from rulebound.host.packs import inspect_pack, kind_of
from rulebound.knowledge.pack.training import STALE_WEIGHTS


def check_pack(files: Mapping[str, str], root: str = "", *, today: date | None = None) -> list[Problem]:
    pack, problems = inspect_pack(files, root)
    if pack is None:
        return problems
    errors = [problem for problem in problems if problem.severity == "error"]
    broken = {problem.file for problem in errors if problem.code != STALE_WEIGHTS}
    reader = Reader(faulty=broken)
    for name, document in pack.documents.items():
        reader.files.setdefault(kind_of(name) or "", []).append(Place(reader, document, (), document.data))
        reader.problems += check_lost_text(document)
    # Where a file has errors, what seems unused or unreachable may only have been left out of the pack.
    unsound = {kind_of(name) for name in files if name not in pack.documents or pack.documents[name].name in broken}
    texts.check_examples(pack, reader)
    texts.check_patterns(pack, reader)
    facts.check_review_dates(reader, today or date.today())
    translations.check_translations(pack, reader)
    rules.check_rows(pack, reader)
    rules.check_signs(pack, reader)
    if unsound.isdisjoint({"intents", "knowledge"}):
        facts.check_reach(pack, reader, stages_are_whole="pipeline" not in unsound)
        facts.check_applicability(pack, reader)
    if not broken:
        rules.check_unused(pack, reader)
    if not errors:
        trials.check_by_running(pack, reader)
    return sorted(
        dict.fromkeys(problems + reader.problems), key=lambda problem: (problem.file, problem.line, problem.column)
    )
