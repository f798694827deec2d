"""What the knowledge contract asks of a pack's thresholds, pipeline, rows and messages."""

from collections.abc import Iterator
from typing import cast

from rulebound.core.expressions import BOOLEAN, NULL, NUMBER, STRING, object_of, union
from rulebound.core.pack.compiling import Names
from rulebound.core.pack.gates import row_places
from rulebound.core.pack.model import OnError
from rulebound.core.pack.pipeline import PipelineReader
from rulebound.core.pack.reader import Place, Reader
from rulebound.diagnostics import did_you_mean
from rulebound.knowledge.model import Knowledge

THRESHOLDS = ("minConfidence", "minMargin")
FACT_THRESHOLD = "minFactConfidence"
DECISIONS = ("answer", "clarify", "handoff")
FACT_MESSAGE = "fact"
OPTION_MESSAGE = "option"
NOT_QUEUED = "messageIfNotQueued"

_REPLY = {"topic": object_of({"label": STRING, "caveat": STRING}), "facts": STRING, "options": STRING}
_FACT = object_of(
    {"number": NUMBER, "count": NUMBER, "text": STRING, "note": STRING, "volatile": BOOLEAN}
    | {"source": object_of({"title": STRING, "url": union(STRING, NULL), "official": BOOLEAN})}
)
_OPTION = object_of({"number": NUMBER, "count": NUMBER, "label": STRING})
_ORDER = ("scan", "classify", "expand", "decide", "respond", "remember")
_COUNTS = (0, 1, 2, 3)
_OUTCOME = ("decision", "reason", "message", NOT_QUEUED, "options", "cite")


def check_thresholds(reader: Reader) -> None:
    alerts = [entry.get("alwaysHandoff") for entry in reader.entries("intents", "intents")]
    for name, field in reader.file("gates")["thresholds"].fields().items():
        if (
            name in (*THRESHOLDS, FACT_THRESHOLD, *alerts)
            and isinstance(field.value, int | float)
            and not 0 <= field.value <= 1
        ):
            field.error("out_of_range", f"`{name}` lies between 0 and 1", "write 55% as 0.55")


def check_order(stages: Place) -> None:
    entries = stages.items()
    kinds = [entry.get("kind") for entry in entries]
    ordered = [kind for kind in kinds if kind in _ORDER]
    single = [kind for kind in ordered if kind != "decide"]
    if ordered != sorted(ordered, key=_ORDER.index) or len(set(single)) < len(single) or "classify" not in kinds:
        message = f"a knowledge pack's stages run in the order {', '.join(_ORDER)}, and only `decide` may repeat"
        stages.error("bad_pipeline", message, "reorder the stages, or add the `classify` stage", key=True)
    for index, entry in enumerate(entries):
        if entry.get("kind") == "scan" and (index or entry["when"] or entry.get("text") != "input.query"):
            message = "a knowledge pack scans the whole query first, so that nothing is done with a blocked one"
            entry.error("bad_pipeline", message, "make this the first stage, with `text: input.query` and no `when`")


def names_by_language(pipeline: PipelineReader, reader: Reader) -> Iterator[Names]:
    """The names that exist now, with the pack's own messages and then with those of each further language."""
    names = pipeline.names
    yield names
    for language, messages in cast(Knowledge, pipeline.contract).translated_messages.items():
        places = reader.file("messages")["translations"][language]
        in_language = {name: places[name] for name in messages}
        yield Names(names.types, {**names.messages, **messages}, {**names.message_places, **in_language})


def check_wording(respond: Place, names: Names) -> None:
    """Every row must give a decision, a reason, and a message that can be worded at the `respond` stage."""
    reader = respond.reader
    if respond["fields"]:
        respond["fields"].error("bad_stage", "the knowledge contract fixes the result's fields", "remove `fields`")
    for name in sorted(names.types.keys() & {*_REPLY, FACT_MESSAGE, OPTION_MESSAGE}):
        respond.error("duplicate_id", f"messages need the name `{name}`", f"rename the stage or value `{name}`")
    outcomes = []
    for table in reader.entries("gates", "tables"):
        for row in row_places(table):
            outcome = table["defaults"].fields() | row["then"].fields()
            outcomes.append(outcome)
            _check_outcome(row, outcome, names.adding(_REPLY))
    decisions = [outcome["decision"].value for outcome in outcomes if "decision" in outcome]
    if "answer" in decisions or any("cite" in outcome for outcome in outcomes):
        names.adding({FACT_MESSAGE: _FACT}).message(respond, FACT_MESSAGE)
    if "clarify" in decisions:
        names.adding({OPTION_MESSAGE: _OPTION}).message(respond, OPTION_MESSAGE)


def _check_outcome(row: Place, outcome: dict[str, Place], names: Names) -> None:
    for name, place in row["values"].fields().items():
        place.error(
            "bad_outcome", "a knowledge pack's rows state their outcome", f"set `{name}` under `then`", key=True
        )
    unknown = [name for name in outcome if name not in _OUTCOME]
    for name in unknown:
        outcome[name].error("unknown_key", f"`{name}` is no part of an outcome", did_you_mean(name, _OUTCOME), key=True)
    given = {name: place.value for name, place in outcome.items()}
    for name in ("decision", "reason", "message"):
        if not isinstance(given.get(name), str) and not unknown and not (row.is_faulty and not row["then"]):
            row["then"].error("missing_key", f"this row's outcome needs `{name}`, as text", f"add `{name}` to `then`")
    if "decision" in outcome:
        outcome["decision"].refers_to(DECISIONS, "decision")
    if isinstance(given.get("message"), str):
        names.message(outcome["message"], given["message"])
    if NOT_QUEUED in given and given.get("decision") != "handoff":
        outcome[NOT_QUEUED].error("bad_outcome", "only a handoff is queued", f"remove `{NOT_QUEUED}`", key=True)
    elif NOT_QUEUED in given:
        names.message(outcome[NOT_QUEUED], str(given[NOT_QUEUED]))
    if given.get("decision") == "clarify" and (
        given.get("options") not in _COUNTS or type(given["options"]) is not int
    ):
        row["then"].error(
            "bad_outcome",
            "a clarifying question offers at most three options",
            "set `options: 3`, or `0` for a greeting",
        )
    if not isinstance(given.get("cite", False), bool):
        outcome["cite"].error("bad_outcome", "`cite` is true or false", "write `cite: true`")


def read_on_error(pipeline: PipelineReader, place: Place) -> OnError:
    then = place["then"]
    texts = {name for name, field in then.fields().items() if isinstance(field.value, str)}
    if texts != {"reason", "message"} or len(then.value) > len(texts) or place["values"] or place["request"]:
        message = "a knowledge pack always hands off after an error, and states only how"
        place.error("bad_outcome", message, "write `then: {reason: …, message: …}`", key=True)
    else:
        for names in names_by_language(pipeline, place.reader):
            names.message(then["message"], then.get("message"))
    return OnError(place.value["then"])
