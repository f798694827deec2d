"""Turns a planned update into a pack that can be used: refitted, with its starter cases in step."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rulebound.acceptance.suites.lock import UNRECORDED, lock_problems, next_version, with_version_recorded
from rulebound.acceptance.suites.running import run_case
from rulebound.acceptance.suites.snapshots import snapshot_path
from rulebound.acceptance.suites.suite import SUITE, Suite, load_suite
from rulebound.acceptance.suites.testing import SuiteReport, run_suite
from rulebound.authoring.importing import seed_cases
from rulebound.authoring.importing.decisions.rules import CASE_PREFIX, CASES, cases_for, table_in
from rulebound.authoring.importing.plan import Change, Update
from rulebound.authoring.importing.record import read_record
from rulebound.authoring.importing.seed_cases import Case
from rulebound.authoring.training.fitting import refit
from rulebound.core.documents.document import parse_yaml
from rulebound.core.documents.editing import Editor
from rulebound.core.engine.loop import Engine
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import PackError, Problem
from rulebound.host.packs import load_pack
from rulebound.host.progress import Progress
from rulebound.knowledge.model import knowledge_of
from rulebound.knowledge.pack.training import stale_parts


@dataclass(frozen=True)
class Finished:
    pack: Pack
    suite: Mapping[str, str]
    """The suite's files afterwards. A snapshot that has changed is left for a person to review."""
    report: SuiteReport | None = None
    warnings: tuple[Problem, ...] = ()


def finish(
    update: Update, suite_files: Mapping[str, str] | None, progress: Progress | None = None, suite_root: str = ""
) -> Finished:
    if update.conflicts:
        raise PackError(*update.conflicts)
    pack = load_pack(update.files, allow_stale=True)
    is_changed = any(change.kind != "kept" for change in update.changes)
    if knowledge_of(pack).intents and (is_changed or stale_parts(pack)):
        pack = refit(pack, progress)
    if not suite_files:
        return Finished(pack, {})
    return follow(update, pack, load_suite(suite_files, suite_root))


def update_between(old: Pack, new: Pack) -> Update:
    """What the starter cases must follow, for edits that were gathered one by one."""
    before, after = knowledge_of(old), knowledge_of(new)
    changes = [Change("retired", id, id) for id in before.intents if id not in after.intents]
    for id, intent in after.intents.items():
        if id not in before.intents:
            changes.append(Change("added", id, id))
        elif intent != before.intents[id] or after.graph.edges.get(id) != before.graph.edges.get(id):
            changes.append(Change("updated", id, id))
    cases = {}
    sheet = read_record(new.files).table
    if sheet and sheet != read_record(old.files).table:
        cases[CASES] = cases_for(table_in(sheet))
    return Update(new.files, tuple(changes), cases=cases)


def follow(update: Update, pack: Pack, before: Suite) -> Finished:
    """Brings the starter cases in step with `pack`, which is the update once it is fitted."""
    cases = {
        name: _row_cases(Engine(pack), before, name, new) for name, new in update.cases.items() if name in before.files
    }
    warnings: list[Problem] = []
    if knowledge_of(pack).intents and seed_cases.FILE in before.files:
        cases[seed_cases.FILE], warnings = _starter_cases(Engine(pack), before, update)
    suite = _with_cases(before, cases)
    report = run_suite(pack, suite)
    known = {case.id: case for case in before.cases}
    new = {case.id for case in suite.cases if case.id not in known or case.input != known[case.id].input}
    first = {each.path: each.text for each in report.changes if each.case_id in new and each.text and not each.held}
    files = {**suite.files, **first}
    if first:
        waiting = tuple(change for change in report.changes if change.path not in first)
        report = replace(report, suite=replace(suite, files=files), changes=waiting)
    return Finished(pack, files, report, tuple(warnings))


def _row_cases(engine: Engine, suite: Suite, name: str, new: Sequence[Case]) -> list[Case]:
    """A row's case stays while it passes, so that a comparison shows only what changed.

    It also stays if the new one would fail: then the owner's own edit is at odds with the sheet, and `test` says so.
    """
    trial = _with_cases(suite, {name: new})
    passing = {case.id for case in trial.cases if run_case(engine, trial, case).passed}
    holding = {case.id for case in suite.cases if run_case(engine, suite, case).passed}
    fresh = {case["id"]: case for case in new}
    cases = []
    for old in parse_yaml(suite.files[name], name).data["cases"]:
        twin = fresh.pop(old["id"], None)
        if twin and twin["id"] in passing and not (old["id"] in holding and _is_as_full(old, twin)):
            cases.append(twin)
        elif twin or not old["id"].startswith(CASE_PREFIX):
            cases.append(old)
    return [*cases, *(case for case in fresh.values() if case["id"] in passing)]


def _is_as_full(old: Case, new: Case) -> bool:
    """Not where the sheet has gained or lost a column."""
    return bool(
        old["input"].keys() >= new["input"].keys()
        and old["expect"].get("run", {}).keys() >= new["expect"]["run"].keys()
    )


def _starter_cases(engine: Engine, suite: Suite, update: Update) -> tuple[list[Case], list[Problem]]:
    """A starter case goes with its entry, or with the question or the answer that it was about. No other is touched."""
    intents = knowledge_of(engine.pack).intents
    written = parse_yaml(suite.files[seed_cases.FILE], seed_cases.FILE).data["cases"]
    starters = {entry["id"] for entry in written if entry["id"].startswith(f"{seed_cases.CATEGORY}-")}
    retired, changed = update.ids("retired"), update.ids("updated", "reworded")
    wanted = update.ids("added", "restored")
    dropped = set()
    for case in suite.cases:
        intent = case.expect.get("intent")
        if case.id not in starters or intent not in (*retired, *changed):
            continue
        if intent in retired:
            dropped.add(case.id)
        elif (
            _is_outdated(engine, intent, case.input["query"], case.expect) and not run_case(engine, suite, case).passed
        ):
            dropped.add(case.id)
            wanted.append(intent)
    wanted = [id for id in dict.fromkeys(wanted) if id in intents]
    new = seed_cases.seed_cases(engine, wanted, [case.id for case in suite.cases if case.id not in dropped])
    warnings = list(seed_cases.unreached(engine, [id for id in wanted if id not in new]))
    return [*(entry for entry in written if entry["id"] not in dropped), *new.values()], warnings


def _is_outdated(engine: Engine, intent: str, query: str, expect: Mapping[str, Any]) -> bool:
    """Whether the source no longer says what the case expects."""
    knowledge = knowledge_of(engine.pack)
    facts = [knowledge.graph.nodes[edge.target] for edge in knowledge.graph.edges.get(intent, ())]
    answering = [fact.id for fact in facts if len(facts) == 1 or query in fact.asks]
    if query not in knowledge.intents[intent].examples:
        return True
    return expect["leadFact"] not in answering if "leadFact" in expect else bool(facts)


def _with_cases(suite: Suite, cases: Mapping[str, Sequence[Mapping[str, Any]]]) -> Suite:
    """With these as the cases of their files, under a new version if they differ."""
    files, counts = dict(suite.files), Counter(suite.categories)
    for name, entries in cases.items():
        editor = Editor(files[name], name=name)
        old = list(editor.data["cases"])
        counts.subtract(entry["category"] for entry in old)
        counts.update(entry["category"] for entry in entries)
        for id in {entry["id"] for entry in old} - {entry["id"] for entry in entries}:
            files.pop(snapshot_path(id), None)
        editor.set(("cases",), entries)
        files[name] = editor.result()
    if files == suite.files:
        return suite
    problems = lock_problems(suite)
    manifest = Editor(files[SUITE], name=SUITE)
    manifest.set(("categories",), {name: count for name, count in counts.items() if count})
    if not problems:
        manifest.set(("version",), next_version(suite))
    elif problems[0].code != UNRECORDED:
        # The new version would take in some other edit unseen, so raising it is left to the owner.
        return load_suite(files | {SUITE: manifest.result()}, suite.root)
    files[SUITE] = manifest.result()
    return load_suite(with_version_recorded(load_suite(files, suite.root)), suite.root)
