"""The knowledge contract as the loader sees it: its files, its kinds of stage and its checks."""

from types import MappingProxyType

from rulebound.core.engine.stages import decide, derive, scan
from rulebound.core.pack.contract_kind import ContractKind
from rulebound.core.pack.folder import Layout
from rulebound.core.pack.language import read_language
from rulebound.core.pack.model import Pack
from rulebound.core.pack.pipeline import StageKind, is_complete
from rulebound.core.pack.reader import Place, Reader
from rulebound.diagnostics import PackError
from rulebound.knowledge.contract import KnowledgeContract
from rulebound.knowledge.logits import read_logits
from rulebound.knowledge.model import WEIGHTS, MemoryPolicy
from rulebound.knowledge.pack.checks import THRESHOLDS, check_order, check_thresholds, read_on_error
from rulebound.knowledge.pack.graph import read_graph
from rulebound.knowledge.pack.training import check_weights
from rulebound.knowledge.pack.translations import read_translated_messages
from rulebound.knowledge.pack.vocabulary import read_intents, read_synonyms
from rulebound.knowledge.routing.weights import Weights, parse_weights
from rulebound.knowledge.stages import call, classify, expand, remember, respond
from rulebound.knowledge.text.language import language_for


def _read(reader: Reader) -> KnowledgeContract:
    language = read_language(reader, language_for)
    intents = read_intents(reader, language)
    return KnowledgeContract(
        language=language,
        intents=MappingProxyType(intents),
        out_of_scope=tuple(place.value for place in reader.entries("intents", "outOfScope")),
        synonyms=read_synonyms(reader, language),
        graph=read_graph(reader, intents, language),
        weights=_weights(reader),
        memory=_memory(reader.file("memory")),
        logits=read_logits(reader.file("logits")),
        translated_messages=read_translated_messages(reader),
    )


def _weights(reader: Reader) -> Weights | None:
    if WEIGHTS not in reader.texts:
        return None
    try:
        return parse_weights(reader.texts[WEIGHTS], reader.shown(WEIGHTS))
    except PackError as error:
        reader.problems += error.problems
        return None


def _memory(file: Place) -> MemoryPolicy | None:
    if file.is_faulty:
        return None
    return MemoryPolicy(
        min_weight=file.get("minWeight"),
        max_weight=file.get("maxWeight"),
        step=file.get("step"),
        max_tokens=file.get("maxTokens"),
        tokens_per_correction=file.get("tokensPerCorrection"),
    )


def _check(pack: Pack, reader: Reader) -> None:
    check_thresholds(reader)
    stages = reader.file("pipeline")["stages"]
    if not stages.is_faulty and is_complete(stages):
        check_order(stages)
    if all(problem.severity == "warning" for problem in reader.problems):
        check_weights(pack, reader)


KNOWLEDGE = ContractKind(
    name=KnowledgeContract.name,
    layout=Layout(files=("synonyms.yaml", "memory.yaml", "logits.yaml", WEIGHTS), folders=("intents", "knowledge")),
    read=_read,
    read_on_error=read_on_error,
    thresholds=THRESHOLDS,
    check=_check,
    stages={
        "scan": StageKind(scan.read),
        "classify": StageKind(classify.read),
        "expand": StageKind(expand.read),
        "call": StageKind(call.read),
        "derive": StageKind(derive.read),
        "decide": StageKind(decide.read),
        "respond": StageKind(respond.read),
        "remember": StageKind(remember.read),
    },
)
