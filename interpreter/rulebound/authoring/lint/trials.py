"""What only a run can show: that presets work, that attacks are handed off, and that options keep their word."""

from typing import Any

from rulebound.core.engine.loop import Engine
from rulebound.core.pack.model import Pack
from rulebound.core.pack.reader import Place, Reader
from rulebound.diagnostics import InputError, UsageError
from rulebound.host.agent import Runner
from rulebound.knowledge.model import is_knowledge, knowledge_of
from rulebound.knowledge.offers import Offer, Offers
from rulebound.knowledge.translating import OWN, languages_of


def check_by_running(pack: Pack, reader: Reader) -> None:
    engine = Engine(pack)
    try:
        runner = Runner(engine, records=pack.sample_records)
    except (InputError, UsageError) as error:
        _report(reader.file("sample-records")["records"], error)
        return
    for entry in reader.file("pack")["presets"].items():
        _try(runner, entry["input"], entry.get("input"))
    if not is_knowledge(pack):
        return
    for sample in [
        sample for entry in reader.entries("injection", "patterns") for sample in entry["mustMatch"].items()
    ][:1]:
        _try(runner, sample, {"query": sample.value})
    if any(row.then.get("decision") == "clarify" for table in pack.tables for row in table.rows):
        for entry in reader.entries("intents", "intents"):
            _check_option(runner, entry)
        _check_offers(runner, reader)


def _try(runner: Runner, place: Place, given: Any) -> Any:
    """The run, or None once what went wrong has been reported."""
    try:
        result = runner.execute(given).result
    except InputError as error:
        _report(place, error)
        return None
    failure = result["gate"]["error"]
    if failure:
        message = f"on this input the rule `{failure['rule']}` fails: {failure['message']}"
        place.error("rule_fails", message, "correct that rule, or the order of the rows")
        return None
    return result["run"]


def _report(place: Place, error: InputError | UsageError) -> None:
    for problem in error.problems:
        place.error(problem.code, problem.in_file("").message, problem.fix)


def _check_option(runner: Runner, entry: Place) -> None:
    intent, thresholds = knowledge_of(runner.pack).intents[entry.get("id")], runner.pack.thresholds
    place = entry["query"] or entry["label"] or entry["id"]
    run = _try(runner, place, {"query": intent.query})
    if not run:
        return
    ranking = run["classification"]
    start = f"a person who picks `{intent.id}` in a clarifying question sends “{intent.query}” next, which"
    fix = "set `query` to a typical question of this intent, or add a keyword from it"
    if ranking["intent"] != intent.id:
        if ranking["intent"]:
            reached = f"goes to `{ranking['intent']}`"
        else:
            reached = "reaches no intent"
        place.error("option_misses", f"{start} {reached}", fix)
    elif ranking["confidence"] < thresholds["minConfidence"] or ranking["margin"] < thresholds["minMargin"]:
        message = f"{start} is too unclear to be answered (confidence {ranking['confidence']})"
        place.error("option_misses", message, fix, severity="warning")


def _check_offers(runner: Runner, reader: Reader) -> None:
    """Sends the question of each fact on offer, in each language, as a person who picks it would."""
    knowledge = knowledge_of(runner.pack)
    offers = Offers(knowledge)
    facts = {entry.get("id"): entry for entry in reader.entries("knowledge", "nodes")}
    languages = [OWN, *languages_of(knowledge)]
    for offer in offers.every():
        entry = facts[offer.fact]
        sent = set()
        for language in languages:
            query = str(offers.option(offer, language)["query"])
            if query not in sent:
                place = entry["translations"][language]["question"] or entry["question"] or entry["id"]
                _check_offer(runner, place, offer, query)
            sent.add(query)


def _check_offer(runner: Runner, place: Place, offer: Offer, query: str) -> None:
    run = _try(runner, place, {"query": query})
    if run is None:
        return
    start = f"a person who picks the fact `{offer.fact}` sends “{query}” next, which"
    cited = [citation["fact"] for citation in run["answer"]["citations"]]
    if run["control"]["decision"] != "answer":
        fix = "give the fact another `question`, or change the row of gates.yaml that gives that reason"
        message = f"{start} is not answered ({run['control']['reason']})"
        place.error("option_misses", message, fix, severity="warning")
    elif cited[0] != offer.fact:
        place.error("option_misses", f"{start} gets `{cited[0]}`", "give the fact a `question` of its own")
