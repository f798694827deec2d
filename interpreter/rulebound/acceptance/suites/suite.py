"""Loads a suite, and checks it against its own declarations."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rulebound.core.documents.digests import digest_of
from rulebound.core.documents.document import parse_yaml
from rulebound.core.documents.schema import shipped_schema, validate
from rulebound.core.pack.reader import Place, Reader
from rulebound.diagnostics import PackError, Problem, UsageError
from rulebound.files.decoding import read_text
from rulebound.files.folders import check_extent, is_inside, name_inside
from rulebound.files.limits import MAX_RELEASE_BYTES, MAX_RELEASE_ENTRIES

FORMAT = 1
SUITE = "suite.yaml"
LOCK = "suite.lock"
POLICY = "policy.md"
"""The policy in writing, which a graded agent is given."""
SNAPSHOTS = "snapshots/"


@dataclass(frozen=True)
class Case:
    id: str
    category: str
    facts: str
    stage: int
    input: dict[str, Any]
    records: dict[str, Any] | None
    expect: dict[str, Any]
    place: Place
    """Where it is written, for messages."""

    @property
    def errors(self) -> list[str]:
        """The named errors that it expects."""
        return [place.value for place in self.place["expect"]["errors"].items() if isinstance(place.value, str)]


@dataclass(frozen=True)
class Criterion:
    """Something that is rated from 1 to 3, apart from the hard checks."""

    id: str
    question: str
    field: str
    levels: tuple[str, ...]


@dataclass(frozen=True)
class Suite:
    name: str
    version: str
    description: str
    pack: str | None
    categories: Mapping[str, int]
    equivalents: Mapping[str, str]
    """Another name for a tool, to the name that cases use."""
    cases: tuple[Case, ...]
    digest: str
    """Of everything that can change a score; not of wording, comments or snapshots."""
    files: Mapping[str, str]
    """The text of suite.yaml, its lock, its policy, its cases and its snapshots, by path inside the suite."""
    root: str
    rubric: tuple[Criterion, ...] = ()
    named_errors: tuple[str, ...] = ()
    history: tuple[Mapping[str, str], ...] = ()
    """Why cases were changed or retired, oldest first."""


def read_suite_folder(folder: Path) -> dict[str, str]:
    if not (folder / SUITE).is_file():
        raise UsageError(Problem("no_suite", f"there is no {SUITE} in `{folder}`", "name the folder of a suite"))
    wanted = [path for path in suite_paths(folder) if path.is_file()]
    check_extent(folder, wanted, MAX_RELEASE_ENTRIES, MAX_RELEASE_BYTES)
    return {name_inside(path, folder): read_text(path) for path in wanted}


def suite_paths(folder: Path) -> list[Path]:
    """All that is read or written in a suite's folder. Refuses a link that leads out, even to nothing."""
    fixed = [folder / name for name in (SUITE, LOCK, POLICY, "cases", SNAPSHOTS)]
    found = (*folder.glob("cases/**/*"), *folder.glob("snapshots/*"))
    paths = sorted(path for path in (*fixed, *found) if not path.name.startswith("."))
    leaving = [path for path in paths if path.is_symlink() and not is_inside(path, folder)]
    if leaving:
        message, fix = "this link leads out of the suite's folder", "replace the link with a copy"
        raise PackError(*(Problem("outside_pack", message, fix, str(path)) for path in leaving))
    return paths


def load_suite(files: Mapping[str, str], root: str = "") -> Suite:
    """The suite, or a `PackError` with all that is wrong with it."""
    reader = Reader()
    for name in sorted(files):
        if name == SUITE or name.startswith("cases/"):
            _parse(reader, name, files[name], str(Path(root, name)))
    manifest = reader.file("suite")
    cases = tuple(reader.by_id(reader.entries("cases", "cases"), "case", _case).values())
    rubric = tuple(reader.by_id(manifest["rubric"].items(), "criterion", _criterion).values())
    if not reader.problems:
        _check_declarations(manifest, cases)
    if reader.problems or not manifest:
        raise PackError(*dict.fromkeys(reader.problems) or [Problem("no_suite", f"there is no {SUITE}", file=root)])
    equivalents = {other: tool for tool, others in manifest.get("equivalentTools", {}).items() for other in others}
    graded = {case.id: [case.category, case.stage, case.input, case.records, case.expect] for case in cases}
    return Suite(
        name=manifest.get("name"),
        version=manifest.get("version"),
        description=manifest.get("description", ""),
        pack=manifest.get("pack"),
        categories=manifest.get("categories"),
        equivalents=equivalents,
        cases=cases,
        digest=digest_of([graded, equivalents, *manifest.get("rubric", ())]),
        files=files,
        root=root,
        rubric=rubric,
        named_errors=tuple(manifest.get("namedErrors", ())),
        history=tuple(manifest.get("history", ())),
    )


def _parse(reader: Reader, name: str, text: str, shown_as: str) -> None:
    if name == SUITE:
        kind = "suite"
    else:
        kind = "cases"
    if not name.endswith(".yaml"):
        message = "only .yaml files are read, so the cases in this one would not run"
        reader.problems.append(Problem("stray_file", message, "rename it to end in .yaml, or move it out", shown_as))
        return
    try:
        document = parse_yaml(text, shown_as, reader.tally)
    except PackError as error:
        reader.problems += error.problems
        return
    newer = document.newer_format(FORMAT, "suite")
    if newer:
        raise PackError(newer)
    problems = validate(document, shipped_schema(kind))
    if problems:
        reader.problems += problems
        reader.faulty.add(document.name)
    reader.files.setdefault(kind, []).append(Place(reader, document, (), document.data))


def _case(entry: Place) -> Case:
    return Case(
        id=entry.value["id"],
        category=entry.value["category"],
        facts=entry.get("facts", ""),
        stage=entry.get("stage", 1),
        input=entry.value["input"],
        records=entry.get("records"),
        expect=entry.value["expect"],
        place=entry,
    )


def _criterion(entry: Place) -> Criterion:
    return Criterion(entry.value["id"], entry.value["question"], entry.value["field"], tuple(entry.value["levels"]))


def _check_declarations(manifest: Place, cases: tuple[Case, ...]) -> None:
    if not cases:
        manifest.error("empty_suite", "this suite has no cases, so it would pass anything", "add one under cases/")
    categories, errors = manifest["categories"].fields(), manifest["namedErrors"].fields()
    spelt: dict[str, str] = {}
    for case in cases:
        case.place["category"].refers_to(categories, "category", "categories in suite.yaml")
        if errors:
            for place in case.place["expect"]["errors"].items():
                place.refers_to(errors, "named error", "namedErrors in suite.yaml")
        if spelt.setdefault(case.id.lower(), case.id) != case.id:
            message = f"`{case.id}` and `{spelt[case.id.lower()]}` would share a snapshot where file names ignore case"
            case.place["id"].error("duplicate_id", message, "rename one of them")
    counts = Counter(case.category for case in cases)
    for name, place in categories.items():
        if counts[name] != place.value:
            message = f"{place.value} cases are declared for `{name}`, and there are {counts[name]}"
            place.error("wrong_count", message, "add the missing cases, or correct the number")
    triggered = {code for case in cases for code in case.errors}
    for code in errors.keys() - triggered:
        errors[code].error("untriggered_error", f"no case expects `{code}`", "add a case that triggers it", key=True)
