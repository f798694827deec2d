"""Turns the texts of a pack's files into a `Pack`, or into every problem that they have."""

from collections.abc import Collection, Mapping, Sequence
from difflib import get_close_matches
from functools import cached_property
from types import MappingProxyType

from rulebound.core.documents.digests import digest_of
from rulebound.core.documents.document import Document, parse_yaml
from rulebound.core.documents.schema import Schema, check_schema, shipped_schema, validate
from rulebound.core.expressions import ANY, NUMBER, object_of
from rulebound.core.pack.compiling import Names, compile_messages
from rulebound.core.pack.contract_kind import ContractKind, extended_schemas
from rulebound.core.pack.folder import CONTRACTS, EVERY_PACK, MANIFEST, is_generated
from rulebound.core.pack.language import read_language
from rulebound.core.pack.model import FORMAT, OnError, Pack, Preset
from rulebound.core.pack.patterns import read_masks, read_patterns
from rulebound.core.pack.pipeline import PipelineReader
from rulebound.core.pack.reader import Place, Reader
from rulebound.core.pack.toolset import read_toolset
from rulebound.core.text.spelling import spelling_for
from rulebound.diagnostics import PackError, Problem


class Loader:
    """Reads packs that keep one of the given kinds of contract."""

    def __init__(self, kinds: Sequence[ContractKind]) -> None:
        self._kinds = kinds
        self.layout = EVERY_PACK.joined(kind.layout for kind in kinds)

    def load(self, files: Mapping[str, str], root: str = "", tolerated: Collection[str] = ()) -> Pack:
        """The pack, or a `PackError` with every error whose code is not tolerated."""
        pack, problems = self.inspect(files, root)
        errors = [problem for problem in problems if problem.severity == "error" and problem.code not in tolerated]
        if errors or pack is None:
            raise PackError(*errors)
        return pack

    def inspect(self, files: Mapping[str, str], root: str = "") -> tuple[Pack | None, list[Problem]]:
        """Every problem, in file order, and the pack as far as it could be built: run it only if there is no error.

        `root` goes before the file names in messages.
        """
        reader = Reader(root=root, texts={name: files[name] for name in sorted(files) if self.layout.kind_of(name)})
        for name in reader.texts:
            if not is_generated(name):
                self._parse(reader, name)
        if MANIFEST in reader.documents:
            newer = reader.documents[MANIFEST].newer_format(FORMAT, "pack")
            if newer:
                return None, [newer]
        for name in files.keys() - reader.texts.keys():
            reader.problems.append(self.layout.stray_file(name, reader.shown(name)))
        _check_present(reader)
        pack = _build(reader, self._kind_of_contract(reader))
        problems = sorted(dict.fromkeys(reader.problems), key=lambda each: (each.file, each.line, each.column))
        if not reader.file("pack"):
            return None, problems
        return pack, problems

    def _parse(self, reader: Reader, name: str) -> None:
        kind = self.layout.kind_of(name) or ""
        try:
            document = parse_yaml(reader.texts[name], reader.shown(name), reader.tally)
        except PackError as error:
            reader.problems += error.problems
            reader.unreadable.add(kind)
            return
        problems = self._validate(document, kind)
        if problems:
            reader.problems += problems
            reader.faulty.add(document.name)
        reader.documents[name] = document
        reader.files.setdefault(kind, []).append(Place(reader, document, (), document.data))

    def _validate(self, document: Document, kind: str) -> list[Problem]:
        if kind == CONTRACTS:
            return check_schema(document, ())
        return validate(document, self._schemas.get(kind) or shipped_schema(kind))

    @cached_property
    def _schemas(self) -> dict[str, Schema]:
        schemas = extended_schemas(self._kinds)
        for kind in self._kinds:
            schemas |= kind.layout.schemas
        return schemas

    def _kind_of_contract(self, reader: Reader) -> ContractKind:
        declared = reader.file("pack").get("contract")
        if isinstance(declared, dict):
            name = None
        else:
            name = declared
        for kind in self._kinds:
            if declared is not None and kind.name == name:
                return kind
        # The schema has reported that pack.yaml does not say. A guess keeps the other files' messages useful.
        return max(self._kinds, key=lambda kind: sum(map(reader.has, kind.layout.folders)))


def _check_present(reader: Reader) -> None:
    for kind in ("pack", "pipeline", "gates"):
        if not reader.has(kind):
            reader.unreadable.add(kind)
            fix = "add it; `rulebound init DIR` writes a pack to start from"
            reader.problems.append(Problem("missing_file", "a pack needs this file", fix, reader.shown(f"{kind}.yaml")))


def _build(reader: Reader, kind: ContractKind) -> Pack:
    manifest = reader.file("pack")
    contract = kind.read(reader)
    toolset = read_toolset(reader, contract)
    message_places = reader.file("messages")["messages"]
    messages = compile_messages(message_places)
    thresholds = _thresholds(reader.file("gates")["thresholds"], kind)
    start = {"input": contract.input_type, "thresholds": object_of(dict.fromkeys(thresholds, NUMBER))}
    if "gates" in reader.unreadable:
        start["thresholds"] = ANY
    pipeline = PipelineReader(Names(start, messages, message_places.fields()), toolset, contract, kind.stages)
    stages = pipeline.read_stages(reader.file("pipeline"))
    on_error = OnError({})
    with reader.file("pipeline").tolerant():
        on_error = kind.read_on_error(pipeline, reader.file("pipeline")["onError"])
    reader.by_id(reader.entries("gates", "tables"), "table", lambda entry: entry)
    spelling = read_language(reader, spelling_for)
    pack = Pack(
        format=reader.format,
        name=manifest.get("name", ""),
        version=manifest.get("version", ""),
        description=manifest.get("description", ""),
        owners=tuple(place.value for place in manifest["owners"].items()),
        suite=manifest.get("suite"),
        presets=tuple(reader.by_id(manifest["presets"].items(), "preset", _preset).values()),
        contract=contract,
        stages=stages,
        on_error=on_error,
        thresholds=MappingProxyType(thresholds),
        messages=MappingProxyType(messages),
        spelling=spelling,
        patterns=read_patterns(reader, spelling),
        toolset=toolset,
        masks=read_masks(reader),
        sample_records=reader.file("sample-records").get("records"),
        digest=digest_of(reader.texts),
        files=MappingProxyType(reader.texts),
        documents=MappingProxyType(reader.documents),
    )
    if kind.check:
        kind.check(pack, reader)
    return pack


def _thresholds(place: Place, kind: ContractKind) -> dict[str, float]:
    thresholds = {name: field.value for name, field in place.fields().items()}
    for name in kind.thresholds:
        if name in thresholds:
            continue
        message = f"a {kind.name} pack needs the threshold `{name}`"
        typed = get_close_matches(name, thresholds.keys() - kind.thresholds, 1, 0.8)
        if typed:
            place[typed[0]].error("missing_key", message, f"did you mean `{name}`?", key=True)
            # The conditions that spell it correctly are not at fault.
            thresholds[name] = thresholds[typed[0]]
        else:
            place.error("missing_key", message, f"add `{name}`", key=True)
    return thresholds


def _preset(entry: Place) -> Preset:
    return Preset(entry.value["id"], entry.value["label"], entry.get("group", "baseline"), entry.value["input"])
