"""What the run log says of a pack's traffic: how runs ended, what they used, and what went unanswered."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from rulebound.host.progress import Progress
from rulebound.service.service import Service
from rulebound.service.store import runs

QUESTION_OUTCOMES = ("answered", "offered", "handed_off", "small_talk")
CASE_OUTCOMES = ("decided", "handed_off")

Json = Mapping[str, Any]


@dataclass(frozen=True)
class Release:
    """The rules that decided. Saved rules can change and keep their version, so the digest tells them apart."""

    version: str
    digest: str


@dataclass(frozen=True)
class Spell:
    """One day under one release."""

    day: date
    release: Release


@dataclass
class Traffic:
    spells: dict[Spell, Counter[str]] = field(default_factory=dict)
    """How the runs ended, the oldest spell first."""
    facts: Counter[str] = field(default_factory=Counter)
    """How many answers cited each."""
    rows: Counter[str] = field(default_factory=Counter)
    """In how many runs each held."""

    @property
    def busiest(self) -> int:
        """The most runs of any spell."""
        return max((counts.total() for counts in self.spells.values()), default=0)

    @property
    def releases(self) -> dict[Release, Counter[str]]:
        outcomes: dict[Release, Counter[str]] = defaultdict(Counter)
        for spell, counts in self.spells.items():
            outcomes[spell.release].update(counts)
        return dict(outcomes)


def recent_runs(service: Service, pack: str, days: int, progress: Progress) -> Iterator[runs.LoggedRun]:
    """Newest first."""
    name = service.deployment(pack).name
    service.writer.flush()
    total = runs.count_runs(service.database, name, after=runs.id_before(days))
    for done, run in enumerate(runs.iter_runs(service.database, name, limit=total)):
        progress(done, total)
        yield run


def traffic_of(newest_first: Iterable[runs.LoggedRun], *, asks_questions: bool) -> Traffic:
    traffic = Traffic()
    for run in newest_first:
        receipt, gate = run.result["receipt"], run.result["gate"]
        if asks_questions:
            outcome = _question_outcome(run.result["run"])
            traffic.facts.update({citation["fact"] for citation in run.result["run"]["answer"]["citations"]})
        else:
            outcome = _case_outcome(run.result)
        traffic.rows.update({gate["rule"], *(check["rule"] for check in gate["checks"] if check["matched"])})
        spell = Spell(date.fromisoformat(run.at[:10]), Release(receipt["version"], receipt["digest"]))
        traffic.spells.setdefault(spell, Counter())[outcome] += 1
    traffic.spells = dict(reversed(traffic.spells.items()))
    return traffic


def unanswered_in(logged: Iterable[runs.LoggedRun]) -> Counter[str]:
    """What was blocked stays out, even where its masked text would pass."""
    asked: Counter[str] = Counter()
    for run in logged:
        result = run.result["run"]
        if _question_outcome(result) in ("offered", "handed_off") and not result["control"]["blocked"]:
            asked[run.given["query"]] += 1
    return asked


def _question_outcome(run: Json) -> str:
    if run["control"]["decision"] == "answer":
        return "answered"
    if run["control"]["decision"] == "handoff":
        return "handed_off"
    if run["answer"]["options"]:
        return "offered"
    return "small_talk"


def _case_outcome(result: Json) -> str:
    """A case reaches a person by a request, or because a rule failed."""
    trace = result["run"]["toolTrace"]
    if result["gate"]["error"] or any(call["permission"] == "request" and call["status"] == "ok" for call in trace):
        return "handed_off"
    return "decided"
