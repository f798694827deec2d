"""One version of a pack, ready to answer, and what its runs leave in the log and the queue."""

import threading
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic_core import to_json

from rulebound.core.engine.approvals import CLAIM, Approvals
from rulebound.core.engine.broker import ToolError
from rulebound.core.engine.loop import Engine, Execution
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import PackError, Problem
from rulebound.host.agent import Runner
from rulebound.host.clock import timestamp
from rulebound.host.masking import Masker, identifiers
from rulebound.host.records import Records, read_records
from rulebound.knowledge.model import knowledge_of
from rulebound.releases.located import Located
from rulebound.service.second_pass import could_authorize
from rulebound.service.store.approvals import Ledger, fingerprints, writes_after
from rulebound.service.store.database import Database
from rulebound.service.store.memory import StoredMemory
from rulebound.service.store.reviews import Kind, Review
from rulebound.service.store.runs import new_id
from rulebound.service.store.writer import Entry, add_entries

SAMPLE_RECORDS = "sample-records.yaml"


@dataclass(slots=True)
class Ran:
    execution: Execution
    """Not masked: it is for the caller. `stage_values()` shows each stage."""
    input: Any
    """With the stored memory, if that was used."""
    entry: Entry
    queued: list[str]
    """The ids of its items in the review queue."""
    body: bytes | None = None
    """The result as JSON, where the log has made that already."""

    @property
    def result(self) -> dict[str, Any]:
        return self.execution.result

    @property
    def run_id(self) -> str:
        return str(self.entry.row["id"])


class PackRunner:
    def __init__(
        self, pack: Pack, located: Located, records: Path | None, database: Database, encoding: str | None = None
    ) -> None:
        self.pack = pack
        self.located = located
        self.engine = Engine(pack)
        self.masker = Masker(pack.masks)
        self.records_origin = _records_origin(pack, records)
        """The file that its records come from, `SAMPLE_RECORDS`, or None."""
        self._records_file = records
        self._records_encoding = encoding
        self._database = database
        self._turn = threading.Lock()
        self._records: Records | None = None
        self._last_write = 0
        self._first_pass = self._runner(None)
        if self.records_origin:
            with database.read() as connection:
                self._catch_up(writes_after(connection, pack.name, 0))

    @property
    def is_release(self) -> bool:
        return self.located.folder is None

    def ask(self, given: Any, memory: StoredMemory) -> Ran:
        """Runs a knowledge pack. It does no I/O, and stores nothing yet."""
        change = None
        used = given
        if memory.weights and type(given) is dict and given.get("memory") is None:
            used, change = {**given, "memory": memory.weights}, memory.change
        execution = self.engine.execute(used)
        stored, result = self.masker.knowledge_run(given, execution.result, knowledge_of(self.pack).language)
        entry = self._entry(stored, result, change)
        if result["run"]["control"]["needsHuman"]:
            entry.reviews = [self._review(entry, *found) for found in _for_people(stored, result)]
        return Ran(execution, used, entry, [], entry.row["result"] if result is execution.result else None)

    def can_write(self, given: Any) -> bool:
        return self._first_pass.can_write(given)

    def decide(self, given: Any) -> Ran:
        """Runs a pack with its own contract, on an input that presents no approval. It stores nothing yet."""
        with self._turn:
            if self.records_origin:
                with self._database.read() as connection:
                    self._catch_up(writes_after(connection, self.pack.name, self._last_write))
            execution = self._runner(None).execute(given)
        return self._ran(given, execution)

    def write(self, given: Any, notify: bool) -> Ran:
        """A second pass. Its reads, its approval, its writes and its log are one transaction under the pack's lock."""
        with self._turn:
            ledger = None
            try:
                with self._database.write(f"writes of {self.pack.name}") as connection:
                    if self.records_origin:
                        self._catch_up(writes_after(connection, self.pack.name, self._last_write))
                    ledger = Ledger(connection, self.pack, self.masker, self._records)
                    ran = self._ran(given, self._runner(ledger).execute(given))
                    last = ledger.store_writes(ran.result["run"]["toolTrace"])
                    ran.queued = add_entries(connection, [ran.entry], notify)[0]
            except BaseException:
                if ledger and ledger.reserved:
                    # The records in memory may now hold a write that the database does not.
                    self._records, self._last_write = None, 0
                raise
            self._last_write = last or self._last_write
        return ran

    def _runner(self, approvals: Approvals | None) -> Runner:
        # Without records, a request or a write still succeeds: the queue and the log are where it goes.
        effects = [tool.id for tool in self.pack.toolset.tools.values() if tool.permission != "read"]
        tools = None if self._records else dict.fromkeys(effects, lambda arguments: None)
        return Runner(self.engine, records=self._records, tools=tools, approvals=approvals)

    def _catch_up(self, writes: list[tuple[int, str, dict[str, Any]]]) -> None:
        if self._records is None:
            file = self._records_file
            if file:
                self._records = read_records(self.pack, file, self._records_encoding)
            else:
                self._records = Records(self.pack, self.pack.sample_records)
        for number, resource, record in writes:
            subject = {name: record.get(name) for name in self.pack.toolset.subject}
            # A records file exported after the write has it already.
            if not (subject and self._records.holds(resource, subject)):
                try:
                    self._records.append(resource, record)
                except ToolError:
                    message = f"a stored write to `{resource}` does not fit the records of version {self.pack.version}"
                    raise PackError(Problem("stored_write", message, "make the contract accept it")) from None
            self._last_write = number

    def _ran(self, given: Any, execution: Execution) -> Ran:
        trace = execution.result["run"]["toolTrace"]
        masker = self.masker.sparing(identifiers(self.pack.toolset, given, trace))
        stored, result = masker.declared_run(given, execution.result)
        entry = self._entry(stored, result, None)
        items = [
            self._review(entry, "approval", **self._request(call, masker, execution))
            for call in trace
            if call["permission"] == "request" and call["status"] == "ok"
        ]
        if not items and result["gate"]["error"]:
            items.append(self._review(entry, "handoff", {"reason": result["gate"]["rule"]}))
        entry.reviews = items
        return Ran(execution, given, entry, [])

    def _request(self, call: Mapping[str, Any], masker: Masker, execution: Execution) -> dict[str, Any]:
        arguments = call["arguments"]
        claim = {name: arguments.get(name) for name in (*self.pack.toolset.subject, *CLAIM)}
        return {
            "detail": masker.data({"tool": call["tool"], "arguments": arguments, "claim": claim}),
            "role": None if claim["role"] is None else masker.text(str(claim["role"])),
            "request_key": call["idempotencyKey"],
            "fingerprints": fingerprints(claim) if claim["action"] is not None and could_authorize(execution) else None,
        }

    def _entry(self, given: Any, result: dict[str, Any], memory_change: int | None) -> Entry:
        row = {"id": new_id(), "pack": self.pack.name, "input": to_json(given), "result": to_json(result)}
        return Entry(row | {"memory_change": memory_change}, ())

    def _review(self, entry: Entry, kind: Kind, detail: dict[str, Any], **request: Any) -> Review:
        """It has its own copy of the run, which it may outlive."""
        row = entry.row
        origin = {"pack": self.pack.name, "run_id": row["id"], "input": row["input"], "result": row["result"]}
        return Review(id=new_id(), kind=kind, created_at=timestamp(), detail=detail, **origin, **request)


def _for_people(given: Mapping[str, Any], result: Mapping[str, Any]) -> Iterator[tuple[Kind, dict[str, Any]]]:
    control = result["run"]["control"]
    if control["decision"] == "handoff":
        yield "blocked" if control["blocked"] else "handoff", {"reason": control["reason"]}
    if control["feedback"] in ("pending_review", "prediction_mismatch"):
        claimed = {name: given["feedback"][name] for name in ("predictedIntent", "correctIntent")}
        yield "correction", {"reason": control["feedback"], **claimed}


def _records_origin(pack: Pack, file: Path | None) -> str | None:
    if not pack.uses_records:
        return None
    return str(file) if file else None if pack.sample_records is None else SAMPLE_RECORDS
