"""Makes a new pack: fitted, with a suite that passes, and written whole or not at all."""

import io
import re
import shutil
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from rulebound.acceptance.suites.lock import with_version_recorded
from rulebound.acceptance.suites.suite import SUITE, load_suite
from rulebound.acceptance.suites.testing import run_suite
from rulebound.authoring.importing import layout, seed_cases
from rulebound.authoring.importing.decisions.reading import is_decision_table, read_decisions
from rulebound.authoring.importing.decisions.rules import CASES
from rulebound.authoring.importing.decisions.updating import new_table
from rulebound.authoring.importing.entries import Material, Rejected, attack_test, sort_rows
from rulebound.authoring.importing.layout import SCHEMA_FOLDER, SUITE_FOLDER
from rulebound.authoring.importing.matching import near_duplicates
from rulebound.authoring.importing.merging import entry_record
from rulebound.authoring.importing.pack_edits import PackEdits
from rulebound.authoring.importing.record import Record, with_record
from rulebound.authoring.importing.sources import is_table, read_faq
from rulebound.authoring.training.fitting import refit
from rulebound.core.documents.document import parse_yaml
from rulebound.core.documents.editing import remove, set_value
from rulebound.core.engine.loop import Engine
from rulebound.core.pack.folder import GATES, MANIFEST, is_generated
from rulebound.core.pack.model import FORMAT, Pack
from rulebound.core.text.patterns import build_pattern
from rulebound.core.text.spelling import default_spelling
from rulebound.diagnostics import PackError, Problem, RuleboundError, UsageError
from rulebound.files import shipped
from rulebound.files.atomic import write_atomic
from rulebound.files.tables import write_table
from rulebound.host.packs import kind_of, load_pack
from rulebound.host.progress import Progress
from rulebound.knowledge.model import WEIGHTS, Intent, is_knowledge, knowledge_of

LEFT_OUT = "left-out.csv"
POLICY_STARTER = "policy"
_PRESETS = 4
_ATTRIBUTES = ".gitattributes"
_SCHEMA_LINE = re.compile(r"\A# yaml-language-server: \$schema=\S*/([\w-]+)\.schema\.json")
_SCHEMAS = (
    *("pack", "pipeline", "gates", "tools", "memory", "messages", "masking", "injection", "synonyms"),
    *("language", "intents", "knowledge", "suite", "cases"),
)


@dataclass(frozen=True)
class Created:
    pack: Pack
    cases: int
    left_out: int
    warnings: tuple[Problem, ...]


@dataclass(frozen=True)
class _Draft:
    files: Mapping[str, str]
    """The rules and the cases."""
    presets: Sequence[Mapping[str, Any]] = ()
    """Beside those that the files have. Each has a `label` and an `input`."""
    left_out: Sequence[Rejected] = ()
    warnings: tuple[Problem, ...] = ()


def create_pack(
    folder: Path,
    source: Path | None = None,
    progress: Progress | None = None,
    encoding: str | None = None,
    columns: Mapping[str, str] | None = None,
) -> Created:
    """A starter, or a pack made from the file `source`, or a copy of the shipped pack of that name."""
    _check_empty(folder)
    columns = dict(columns or {})
    if source is None:
        draft = _starter(progress)
    elif not source.is_file() and str(source) in shipped.shipped_packs():
        return _finished(folder, _shipped(str(source)))
    elif not source.is_file() and str(source) == POLICY_STARTER:
        draft = _Draft(layout.with_schema_lines(layout.starter_files(POLICY_STARTER)))
    elif is_table(source) and is_decision_table(source, columns, encoding):
        draft = _decision_table(source, columns, encoding)
    else:
        draft = _imported(source, columns, encoding, progress)
    files = _named(draft.files, _name_for(folder), draft.presets)
    return _finished(folder, files, draft.left_out, draft.warnings)


def _name_for(folder: Path) -> str:
    return "-".join(re.findall("[a-z0-9_]+", folder.resolve().name.lower()))[:48].strip("-_") or "my-pack"


def _finished(
    folder: Path, files: dict[str, str], left_out: Sequence[Rejected] = (), warnings: tuple[Problem, ...] = ()
) -> Created:
    pack = load_pack(_rules(files))
    suite, cases = _with_snapshots(pack, _suite(files))
    files |= {SUITE_FOLDER + name: text for name, text in suite.items()}
    contents = {name: text.encode() for name, text in files.items()}
    pointed_to = {kind for text in files.values() for kind in _SCHEMA_LINE.findall(text)}
    kinds = pointed_to.union(_SCHEMAS if is_knowledge(pack) else ())
    for name in (f"{kind}.schema.json" for kind in sorted(kinds)):
        contents[f"{SCHEMA_FOLDER}/{name}"] = (shipped.SCHEMAS / name).read_bytes()
    if left_out:
        contents[LEFT_OUT] = _table(left_out)
    _write(folder, contents)
    _mark_generated(folder, [name for name in files if is_generated(name)])
    return Created(pack, cases, len(left_out), warnings)


def _shipped(name: str) -> dict[str, str]:
    """A shipped pack with its cases inside it, so that the copy needs nothing else. Its suite starts a new history."""
    files = {}
    for prefix, root in (("", shipped.RULES / name), (SUITE_FOLDER, shipped.SUITES / name)):
        for path in (*sorted(root.rglob("*.yaml")), *root.glob(WEIGHTS)):
            inside = prefix + path.relative_to(root).as_posix()
            line = layout.schema_line(inside, r"\1")
            files[inside] = _SCHEMA_LINE.sub(line, path.read_text(encoding="utf-8"))
    files[MANIFEST] = set_value(files[MANIFEST], ("suite",), SUITE_FOLDER.rstrip("/"))
    files[SUITE_FOLDER + SUITE] = set_value(files[SUITE_FOLDER + SUITE], ("pack",), "..")
    return files


def _check_empty(folder: Path) -> None:
    """Hidden files, such as those of version control, may be there."""
    if folder.is_dir():
        names = sorted(path.name for path in folder.iterdir() if path.name[0] != "." or path.name == SCHEMA_FOLDER)
        cause = f"is not empty: it holds `{names[0]}`{' and more' * (len(names) > 1)}" if names else ""
    else:
        cause = "is a file" if folder.exists() or folder.is_symlink() else ""
    if cause:
        raise UsageError(Problem("not_empty", f"`{folder}` {cause}", "name a new or empty folder; nothing was changed"))


def _starter_attack_test() -> Callable[[str], bool]:
    document = parse_yaml(layout.starter_files("common")["injection.yaml"], "").data
    spelling = default_spelling(FORMAT)
    patterns = [build_pattern(entry, document.get("parts", {}), spelling) for entry in document["patterns"]]
    return attack_test(patterns, spelling)


def _rules(files: Mapping[str, str]) -> dict[str, str]:
    return {name: text for name, text in files.items() if kind_of(name)}


def _suite(files: Mapping[str, str]) -> dict[str, str]:
    return {name.removeprefix(SUITE_FOLDER): text for name, text in files.items() if name.startswith(SUITE_FOLDER)}


def _fitted(files: Mapping[str, str], progress: Progress | None) -> Pack:
    return refit(load_pack(_rules(files), allow_stale=True), progress)


def _starter(progress: Progress | None) -> _Draft:
    files = layout.with_schema_lines(layout.starter_files("common", "en", "sample"))
    pack = _fitted(files, progress)
    return _Draft({**files, **pack.files}, _presets(knowledge_of(pack).intents.values()))


def _decision_table(source: Path, columns: dict[str, str], encoding: str | None) -> _Draft:
    made = new_table(read_decisions(source, columns, encoding))
    cases = made.cases[CASES]
    rest = layout.starter_files("sheet") | {SUITE_FOLDER + CASES: layout.commented("sheetCases", {"cases": cases})}
    presets = [{"label": case["expect"]["rule"], "input": case["input"]} for case in cases[:_PRESETS]]
    return _Draft({**layout.with_schema_lines(rest), **made.files}, presets, warnings=made.warnings)


def _imported(source: Path, columns: dict[str, str], encoding: str | None, progress: Progress | None) -> _Draft:
    material = sort_rows(read_faq(source, columns, encoding).file, _starter_attack_test(), f"set aside in {LEFT_OUT}")
    files = _faq_files(material, source.resolve().name.encode(errors="replace").decode(), columns)
    engine = Engine(_fitted(files, progress))
    ids = [topic.id for topic in material.topics]
    cases = seed_cases.seed_cases(engine, ids)
    answered = [case for case in cases.values() if case["expect"]["decision"] == "answer"]
    if answered:
        answered[0]["expect"]["requiredTools"] = list(engine.pack.toolset.tools)
    listed = {"cases": [*cases.values(), *seed_cases.out_of_scope_case(engine)]}
    files |= layout.with_schema_lines({SUITE_FOLDER + seed_cases.FILE: layout.commented("cases", listed)})
    warnings = (
        *material.warnings,
        *near_duplicates(material.topics, str(source)),
        *seed_cases.unreached(engine, [id for id in ids if id not in cases]),
    )
    answered_first = sorted(material.topics, key=lambda topic: not topic.answers)
    presets = _presets(knowledge_of(engine.pack).intents[topic.id] for topic in answered_first)
    return _Draft({**files, **engine.pack.files}, presets, material.left_out, warnings)


def _faq_files(material: Material, origin: str, columns: dict[str, str]) -> dict[str, str]:
    """`origin` is the name of the file that the rows came from."""
    files = layout.starter_files("common", "zh" if material.is_chinese else "en")
    # No imported intent reads it.
    files[GATES] = remove(files[GATES], ("thresholds", "minUrgentProbability"))
    if not any(topic.answers for topic in material.topics):
        files["knowledge/answers.yaml"] = layout.commented("noAnswers", {"nodes": []})
    edits = PackEdits(layout.with_schema_lines(files), {}, origin)
    facts = edits.add_topics(material.topics)
    edits.add_out_of_scope(material.out_of_scope)
    edits.set_synonyms([{"token": token, "terms": terms} for token, terms in material.synonyms.items()])
    record = Record(
        columns=columns,
        entries={topic.id: entry_record(topic, facts[topic.id], topic.label) for topic in material.topics},
        out_of_scope=tuple(sorted(material.out_of_scope)),
        synonyms=material.synonyms,
    )
    return with_record(edits.files(), record)


def _presets(intents: Iterable[Intent]) -> list[dict[str, Any]]:
    return [{"label": intent.label, "input": {"query": intent.query}} for intent in islice(intents, _PRESETS)]


def _named(files: Mapping[str, str], name: str, first_presets: Sequence[Mapping[str, Any]]) -> dict[str, str]:
    """Fills in the names, the presets and the number of cases."""
    presets = [{"id": f"example-{number}", **preset} for number, preset in enumerate(first_presets, 1)]
    presets += parse_yaml(files[MANIFEST], MANIFEST).data.get("presets", ())
    case_files = (parse_yaml(text, path).data for path, text in _suite(files).items() if path != SUITE)
    counts = Counter(case["category"] for data in case_files for case in data["cases"])
    manifest = set_value(set_value(files[MANIFEST], ("name",), name), ("presets",), presets)
    suite = set_value(set_value(files[SUITE_FOLDER + SUITE], ("name",), name), ("categories",), dict(counts))
    return {**files, MANIFEST: manifest, SUITE_FOLDER + SUITE: suite}


def _with_snapshots(pack: Pack, files: Mapping[str, str]) -> tuple[dict[str, str], int]:
    """The suite's files with a lock and snapshots, and its number of cases. Only a passing run becomes a snapshot."""
    locked = with_version_recorded(load_suite(files))
    report = run_suite(pack, load_suite(locked))
    fix = "this is a fault in Rulebound; please report it"
    failed = [Problem("internal_error", f"the new pack fails its case `{run.case.id}`", fix) for run in report.failed]
    if failed or report.problems:
        raise PackError(*failed, *report.problems)
    return locked | {change.path: change.text for change in report.changes if change.text}, len(report.runs)


def _table(left_out: Sequence[Rejected]) -> bytes:
    stream = io.BytesIO()
    rows = (
        (each.row.text, each.row.intent, each.row.answer, each.row.url, each.row.line, each.cause) for each in left_out
    )
    write_table(stream, ("text", "intent", "answer", "url", "line", "why"), rows)
    return stream.getvalue()


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    """Writes into a hidden folder first. The folder itself is never replaced, as a shell may stand in it."""
    new_folders = [path for path in (folder, *folder.parents) if not path.exists()]
    moved: list[Path] = []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".init-", dir=folder) as draft:
            for name, data in files.items():
                Path(draft, name).parent.mkdir(parents=True, exist_ok=True)
                Path(draft, name).write_bytes(data)
            _check_empty(folder)
            # Without its manifest, which comes last, the folder is no pack.
            for entry in sorted(Path(draft).iterdir(), key=lambda entry: entry.name == MANIFEST):
                moved.append(entry.rename(folder / entry.name))
    except BaseException as error:
        _undo(moved, new_folders)
        if isinstance(error, OSError):
            message = f"the pack could not be written ({error.strerror or error}), and nothing of it is left"
            fix = "check that you may write there, and that the disk has room"
            raise RuleboundError(Problem("write_failed", message, fix, str(folder))) from error
        raise


def _mark_generated(folder: Path, names: Sequence[str]) -> None:
    """Code review then folds these files away. What the folder says of other files stays."""
    file = folder / _ATTRIBUTES
    lines = file.read_bytes().splitlines() if file.is_file() else []
    lines += [f"{name} linguist-generated=true".encode() for name in sorted(names)]
    write_atomic(file, b"\n".join([*lines, b""]))


def _undo(moved: Sequence[Path], new_folders: Sequence[Path]) -> None:
    for path in moved:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()
    for path in new_folders:
        with suppress(OSError):
            path.rmdir()
