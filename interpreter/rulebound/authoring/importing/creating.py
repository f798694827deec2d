"""Makes a new pack: fitted, with a suite that passes, and written whole or not at all."""

import io
import re
import shutil
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rulebound.acceptance.suites.lock import with_version_recorded
from rulebound.acceptance.suites.suite import SUITE, load_suite
from rulebound.acceptance.suites.testing import run_suite
from rulebound.authoring.importing import layout
from rulebound.authoring.importing.entries import LEFT_OUT, Rejected, sort_rows
from rulebound.authoring.importing.layout import SCHEMA_FOLDER, SUITE_FOLDER
from rulebound.authoring.importing.seed_cases import Proof, handed_off, prove, unanswered
from rulebound.authoring.training.fitting import refit
from rulebound.authoring.training.labelled_files import ANSWER_COLUMNS, read_labelled
from rulebound.core.documents.document import parse_yaml
from rulebound.core.documents.editing import remove, set_value
from rulebound.core.pack.folder import GATES, MANIFEST
from rulebound.core.pack.model import FORMAT, Pack
from rulebound.core.text.patterns import Scanner, build_pattern
from rulebound.core.text.spelling import default_spelling
from rulebound.diagnostics import PackError, Problem, RuleboundError, UsageError
from rulebound.files import shipped
from rulebound.files.tables import write_table
from rulebound.host.packs import kind_of, load_pack
from rulebound.host.progress import Progress
from rulebound.knowledge.model import WEIGHTS, knowledge_of

_PRESETS = 4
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
    """The rules and the cases, without weights."""
    weights: str
    queries: Mapping[str, str]
    """A question for each label, to offer as presets."""
    left_out: Sequence[Rejected] = ()
    warnings: tuple[Problem, ...] = ()


def create_pack(
    folder: Path, source: Path | None = None, progress: Progress | None = None, encoding: str | None = None
) -> Created:
    """The starter, or a pack made from the labelled file `source`, or a copy of the shipped pack of that name."""
    _check_empty(folder)
    if source is not None and not source.is_file() and str(source) in shipped.shipped_packs():
        return _finished(folder, _shipped(str(source)))
    draft = _starter(progress) if source is None else _imported(source, progress, encoding)
    named = _named(draft.files, layout.slug(folder.resolve().name) or "my-pack", draft.queries)
    files = layout.with_schema_lines(named) | {WEIGHTS: draft.weights}
    return _finished(folder, files, draft.left_out, draft.warnings)


def _finished(
    folder: Path, files: dict[str, str], left_out: Sequence[Rejected] = (), warnings: tuple[Problem, ...] = ()
) -> Created:
    pack = load_pack(_rules(files))
    suite, cases = _with_snapshots(pack, _suite(files))
    files |= {SUITE_FOLDER + name: text for name, text in suite.items()}
    contents = {name: text.encode() for name, text in files.items()}
    pointed_to = {kind for text in files.values() for kind in _SCHEMA_LINE.findall(text)}
    for name in (f"{kind}.schema.json" for kind in sorted({*_SCHEMAS, *pointed_to})):
        contents[f"{SCHEMA_FOLDER}/{name}"] = (shipped.SCHEMAS / name).read_bytes()
    if left_out:
        contents[LEFT_OUT] = _table(left_out)
    _write(folder, contents)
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


def _attack_test() -> Callable[[str], bool]:
    document = parse_yaml(layout.starter_files("common")["injection.yaml"], "").data
    spelling = default_spelling(FORMAT)
    scanner = Scanner(
        [build_pattern(entry, document.get("parts", {}), spelling) for entry in document["patterns"]], spelling
    )
    return lambda text: bool(scanner.scan(spelling.normalise(text)))


def _rules(files: Mapping[str, str]) -> dict[str, str]:
    return {name: text for name, text in files.items() if kind_of(name)}


def _suite(files: Mapping[str, str]) -> dict[str, str]:
    return {name.removeprefix(SUITE_FOLDER): text for name, text in files.items() if name.startswith(SUITE_FOLDER)}


def _fitted(files: Mapping[str, str], progress: Progress | None) -> Pack:
    return refit(load_pack(_rules(files), allow_stale=True), progress)


def _starter(progress: Progress | None) -> _Draft:
    files = layout.starter_files("common", "en", "sample")
    pack = _fitted(files, progress)
    return _Draft(
        files, pack.files[WEIGHTS], {intent.label: intent.query for intent in knowledge_of(pack).intents.values()}
    )


def _imported(source: Path, progress: Progress | None, encoding: str | None) -> _Draft:
    material = sort_rows(read_labelled(source, ANSWER_COLUMNS, encoding), _attack_test())
    placed = layout.place(material.topics)
    files = layout.starter_files("common", "zh" if material.is_chinese else "en")
    files |= layout.imported_files(material, placed, source.name.encode(errors="replace").decode())
    # No imported intent reads it.
    files[GATES] = remove(files[GATES], ("thresholds", "minUrgentProbability"))
    pack = _fitted(files, progress)
    proofs = prove(pack, placed, str(source))
    files |= {
        proof.placed.file: layout.intent_file(proof.placed.topic, proof.query, proof.keywords) for proof in proofs
    }
    cases = _cases(proofs, handed_off(pack, proofs, material.out_of_scope), pack.toolset.tools)
    files[f"{SUITE_FOLDER}cases/questions.yaml"] = layout.commented("cases", {"cases": cases})
    answered_first = sorted(proofs, key=lambda proof: not proof.placed.nodes)
    queries = {proof.placed.topic.label: proof.query for proof in answered_first}
    warnings = (*material.warnings, *unanswered(proofs, str(source)))
    return _Draft(files, pack.files[WEIGHTS], queries, material.left_out, warnings)


def _cases(proofs: Sequence[Proof], out_of_scope: str | None, tools: Iterable[str]) -> list[dict[str, Any]]:
    taken: set[str] = set()
    entries = [
        (
            layout.unique(f"intent-{layout.slug(proof.placed.stem) or number}", taken),
            "intent",
            proof.query,
            dict(proof.expect),
        )
        for number, proof in enumerate(proofs, 1)
    ]
    if answered := next((expect for *_, expect in entries if expect.get("decision") == "answer"), None):
        answered["requiredTools"] = list(tools)
    if out_of_scope:
        entries.append(("out-of-scope", "out-of-scope", out_of_scope, {"decision": "handoff"}))
    return [
        {"id": id, "category": kind, "input": {"query": text}, "expect": expect} for id, kind, text, expect in entries
    ]


def _named(files: Mapping[str, str], name: str, queries: Mapping[str, str]) -> dict[str, str]:
    """Fills in the names, the presets and the number of cases."""
    presets = [
        {"id": f"question-{number}", "label": label, "input": {"query": query}}
        for number, (label, query) in enumerate(list(queries.items())[:_PRESETS], 1)
    ]
    presets += parse_yaml(files[MANIFEST], MANIFEST).data["presets"]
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


def _undo(moved: Sequence[Path], new_folders: Sequence[Path]) -> None:
    for path in moved:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()
    for path in new_folders:
        with suppress(OSError):
            path.rmdir()
