"""Turns the texts of a pack's files into a `Pack`, or into every problem that they have."""

import math
import shlex
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from types import MappingProxyType

from rulebound.core.documents.digests import digest_of_texts
from rulebound.core.documents.document import Document, parse_yaml
from rulebound.core.documents.schema import check_schema, shipped_schema, validate
from rulebound.core.documents.shape import Shape
from rulebound.core.expressions import ANY, NUMBER, object_of
from rulebound.core.pack import model
from rulebound.core.pack.compiling import Names, read_messages
from rulebound.core.pack.folder import CONTRACTS, MANIFEST, WEIGHTS, kind_of, stray_file
from rulebound.core.pack.pipeline import PipelineReader
from rulebound.core.pack.reader import Place, Reader
from rulebound.core.pack.toolset import read_toolset
from rulebound.core.pack.vocabulary import read_intents, read_masks, read_patterns, read_synonyms
from rulebound.diagnostics import PackError, Problem
from rulebound.knowledge.pack import pipeline as knowledge_pipeline
from rulebound.knowledge.pack.graph import read_graph
from rulebound.knowledge.pack.training import stale_parts
from rulebound.knowledge.routing.weights import Weights, parse_weights

STALE_WEIGHTS = "stale_weights"


def load_pack(files: Mapping[str, str], root: str = "", *, allow_stale: bool = False) -> model.Pack:
    """The pack, or a `PackError` with every error. `root` goes before the file names in messages."""
    pack, problems = inspect_pack(files, root)
    errors = [p for p in problems if p.severity == "error" and not (allow_stale and p.code == STALE_WEIGHTS)]
    if errors or pack is None:
        raise PackError(*errors)
    return pack


def inspect_pack(files: Mapping[str, str], root: str = "") -> tuple[model.Pack | None, list[Problem]]:
    """Every problem, in file order, and the pack as far as it could be built: run it only if there is no error."""
    reader = Reader()
    rules = {name: files[name] for name in sorted(files) if kind_of(name)}
    documents = {
        name: document
        for name, text in rules.items()
        if name != WEIGHTS and (document := _parse(reader, name, text, _shown(root, name)))
    }
    if MANIFEST in documents and (newer := documents[MANIFEST].newer_format(model.FORMAT, "pack")):
        return None, [newer]
    reader.problems += [stray_file(name, _shown(root, name)) for name in files if name not in rules]
    for kind in ("pack", "pipeline", "gates"):
        if not reader.has(kind):
            reader.unreadable.add(kind)
            fix = "add it; `rulebound init DIR` writes a pack to start from"
            reader.problems.append(Problem("missing_file", "a pack needs this file", fix, _shown(root, f"{kind}.yaml")))
    pack = _build(reader, rules, documents, root)
    if pack and all(problem.severity == "warning" for problem in reader.problems):
        reader.problems += _stale_weights(pack, root)
    return pack, sorted(dict.fromkeys(reader.problems), key=lambda p: (p.file, p.line, p.column))


def _shown(root: str, name: str) -> str:
    return str(Path(root, name)) if root else name


def _parse(reader: Reader, name: str, text: str, shown_as: str) -> Document | None:
    kind = kind_of(name) or ""
    try:
        document = parse_yaml(text, shown_as, reader.tally)
    except PackError as error:
        reader.problems += error.problems
        reader.unreadable.add(kind)
        return None
    problems = check_schema(document, ()) if kind == CONTRACTS else validate(document, shipped_schema(kind))
    if problems:
        reader.problems += problems
        reader.faulty.add(document.name)
    reader.files.setdefault(kind, []).append(Place(reader, document, (), document.data))
    return document


def _build(reader: Reader, files: dict[str, str], documents: dict[str, Document], root: str) -> model.Pack | None:
    manifest = reader.file("pack")
    is_knowledge = _is_knowledge(reader)
    contract = None if is_knowledge else _contract(manifest["contract"], documents)
    intents = read_intents(reader)
    graph = read_graph(reader, intents)
    toolset = read_toolset(reader, contract, knowledge=is_knowledge)
    messages = read_messages(reader)
    thresholds = _thresholds(reader, is_knowledge)
    start = {
        "input": knowledge_pipeline.INPUT if is_knowledge else contract.input.type if contract else ANY,
        "thresholds": ANY if "gates" in reader.unreadable else object_of(dict.fromkeys(thresholds, NUMBER)),
    }
    pipeline = PipelineReader(Names(start, messages), toolset, contract, is_knowledge)
    stages, on_error = pipeline.read(reader.file("pipeline"))
    reader.by_id(reader.entries("gates", "tables"), "table", lambda entry: entry)
    pack = model.Pack(
        name=manifest.get("name", ""),
        version=manifest.get("version", ""),
        description=manifest.get("description", ""),
        owners=tuple(place.value for place in manifest["owners"].items()),
        suite=manifest.get("suite"),
        presets=tuple(reader.by_id(manifest["presets"].items(), "preset", _preset).values()),
        contract=contract,
        stages=stages,
        on_error=on_error or model.OnError({}, {}, None),
        thresholds=MappingProxyType(thresholds),
        messages=MappingProxyType(messages),
        patterns=read_patterns(reader),
        synonyms=read_synonyms(reader),
        intents=MappingProxyType(intents),
        out_of_scope=tuple(place.value for place in reader.entries("intents", "outOfScope")),
        graph=graph,
        toolset=toolset,
        memory=_memory(reader.file("memory")),
        masks=read_masks(reader),
        logits=_logits(reader.file("logits")),
        sample_records=reader.file("sample-records").get("records"),
        weights=_weights(reader, files.get(WEIGHTS), _shown(root, WEIGHTS)),
        digest=digest_of_texts(files),
        files=MappingProxyType(files),
        documents=MappingProxyType(documents),
    )
    return pack if manifest else None


def _is_knowledge(reader: Reader) -> bool:
    declared = reader.file("pack").get("contract")
    # Where pack.yaml does not say, a guess keeps the other files' messages useful.
    return reader.has("intents") if declared is None else isinstance(declared, str)


def _contract(place: Place, documents: Mapping[str, Document]) -> model.Contract | None:
    known = {name: document for name, document in documents.items() if kind_of(name) == CONTRACTS}
    shapes = {
        part: Shape(known[file.value].data)
        for part, file in place.fields().items()
        if file.refers_to(known, "schema file", CONTRACTS)
        and known[file.value].name not in place.reader.faulty
        and isinstance(known[file.value].data, dict)
    }
    if shapes.keys() >= {"input", "result", *place.fields()}:
        return model.Contract(shapes["input"], shapes["result"], shapes.get("records"))
    if not place.reader.problems:
        place.error("bad_contract", "each of these files must hold a JSON Schema", "start it with `type: object`")
    place.reader.unreadable.add(CONTRACTS)
    return None


def _thresholds(reader: Reader, is_knowledge: bool) -> dict[str, float]:
    place = reader.file("gates")["thresholds"]
    thresholds = {name: field.value for name, field in place.fields().items()}
    required = ("minConfidence", "minMargin") if is_knowledge else ()
    for name in (name for name in required if name not in thresholds):
        message = f"a knowledge pack needs the threshold `{name}`"
        if typed := get_close_matches(name, thresholds.keys() - required, 1, 0.8):
            place[typed[0]].error("missing_key", message, f"did you mean `{name}`?", key=True)
            # The conditions that spell it correctly are not at fault.
            thresholds[name] = thresholds[typed[0]]
        else:
            place.error("missing_key", message, f"add `{name}`", key=True)
    alerts = [entry.get("alwaysHandoff") for entry in reader.entries("intents", "intents")]
    for name, field in place.fields().items():
        if name in (*required, *alerts) and isinstance(field.value, int | float) and not 0 <= field.value <= 1:
            field.error("out_of_range", f"`{name}` lies between 0 and 1", "write 55% as 0.55")
    return thresholds


def _preset(entry: Place) -> model.Preset:
    return model.Preset(entry.value["id"], entry.value["label"], entry.get("group", "baseline"), entry.value["input"])


def _memory(file: Place) -> model.MemoryPolicy | None:
    if file.is_faulty:
        return None
    keys = ("minWeight", "maxWeight", "step", "maxTokens", "tokensPerCorrection")
    return model.MemoryPolicy(*(file.get(key) for key in keys))


def _logits(file: Place) -> model.LogitFixture | None:
    if file.is_faulty:
        return None
    samples = []
    for entry in file["samples"].items():
        logits, label = entry.get("logits"), entry.get("label")
        if label >= len(logits):
            entry["label"].error("out_of_range", f"there are only {len(logits)} logits", "labels count from 0")
        top = max(logits)
        samples.append((round(1 / sum(math.exp(logit - top) for logit in logits), 3), logits.index(top) == label))
    return model.LogitFixture(file.get("defaultThreshold"), tuple(sorted(samples)))


def _weights(reader: Reader, text: str | None, shown_as: str) -> Weights | None:
    try:
        return None if text is None else parse_weights(text, shown_as)
    except PackError as error:
        reader.problems += error.problems
        return None


def _stale_weights(pack: model.Pack, root: str) -> list[Problem]:
    changed = stale_parts(pack)
    if not changed:
        return []
    cause = f"the {' and '.join(changed)} have changed since the weights were fitted"
    message = cause if pack.weights else "the pack has examples, and no weights fitted from them"
    return [Problem(STALE_WEIGHTS, message, f"run `rulebound fit {shlex.quote(root or '.')}`", _shown(root, WEIGHTS))]
