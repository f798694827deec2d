"""One run of a pack with its own schemas: its tools, its approval, and all that it stores.

No lock is held while the rules run or a tool is called. Instead, before the run's first effect, a short transaction
checks that nothing which it read has changed. If something has, nothing has happened yet, and the run starts again.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Connection

from rulebound.core.engine.broker import ToolCall, ToolError
from rulebound.host.clearing import Cleared, cleared_by
from rulebound.host.record_lists import record_key
from rulebound.host.records import Found
from rulebound.host.tool_errors import BAD_REPLY, NotCarriedOutError
from rulebound.service import entries
from rulebound.service.pack_runner import PackRunner, Ran
from rulebound.service.second_pass import earlier_request
from rulebound.service.service import Service
from rulebound.service.store import approvals, writes
from rulebound.service.store.approval_requests import close_if_posted
from rulebound.service.store.database import WAIT_SECONDS
from rulebound.service.store.replies import ReplySlot
from rulebound.service.store.reviews import Review
from rulebound.service.store.runs import new_id
from rulebound.service.store.writer import add_entries
from rulebound.service.store.writes import StoredWrite
from rulebound.service.stored_records import Record, RecordsView, lookup_key, would_find


class OutdatedError(Exception):
    """Another run has changed what this one went by."""


@dataclass(frozen=True)
class Case:
    """What was asked, and by whom."""

    input: Any
    reference: str | None
    slot: ReplySlot | None
    is_trial: bool


@dataclass(frozen=True)
class _Presented:
    """An approval that was found to hold."""

    id: str
    claim: Mapping[str, Any]
    prints: approvals.Fingerprints
    subject: str | None


@dataclass
class _Sent:
    """A write that went to an endpoint."""

    item: Review
    status: writes.CallStatus = "unknown"


class CaseRun:
    def __init__(self, service: Service, runner: PackRunner, case: Case) -> None:
        self._service = service
        self._runner = runner
        self._pack = runner.pack
        self._case = case
        self._view = self._start()
        self._tools = runner.tools_for_run(self._view.records)
        self._reads: list[ToolCall] = []
        self._approval: _Presented | None = None
        self._has_begun = False
        """Whether it has had an effect, and so cannot start again."""
        self._unstored: list[ToolCall] = []
        """Writes that the service itself carries out, by storing them."""
        self._sent: list[_Sent] = []
        self._appended: list[StoredWrite] = []
        self._cleared: list[Cleared] = []

    def run(self) -> Ran:
        """Raises `OutdatedError` if it has to start again. A run that only needs logging is left to the caller."""
        given = self._case.input
        execution = self._runner.engine.execute(given, self._perform, self)
        entry = entries.case_entry(self._pack, self._runner.masker, given, execution, self._case.reference)
        ran = Ran(execution, given, entry, [])
        if self._case.is_trial:
            entries.from_ask_page(entry, sender=None, earlier="")
        else:
            self._cleared = cleared_by(execution)
        if entry.reviews or self._approval or self._cleared or self._case.slot:
            self._finish(ran)
        else:
            self._service.log(entry)
        return ran

    def reserve(self, approval_id: str, claim: Mapping[str, Any]) -> bool:
        """Only looks. The approval is spent with the run's first effect, which fails if someone else was faster."""
        prints = approvals.fingerprints(claim)
        subject = approvals.subject_digest(prints, self._pack.toolset.subject)
        presented = _Presented(approval_id, claim, prints, subject)
        with self._service.database.read() as connection:
            if self._holds(connection, presented):
                self._approval = presented
            elif self._has_read_what_changed(connection):
                # Asking a person again would be wrong if the reason is that this very case has just been written.
                raise OutdatedError
        return self._approval is presented

    def _start(self) -> RecordsView:
        if not self._pack.uses_records and self._case.slot is None:
            return RecordsView(None, 0, {})
        with self._service.database.read() as connection:
            if self._case.slot:
                self._case.slot.require_empty(connection)
            return self._runner.records.view(connection)

    def _holds(self, connection: Connection, approval: _Presented) -> bool:
        if approvals.is_subject_written(connection, self._pack.name, approval.subject):
            return False
        stored = approvals.find(connection, self._pack.name, approval.id)
        if stored is None:
            listed = self._view.records
            return listed is not None and listed.reserve(approval.id, approval.claim)
        is_same = approvals.is_same_claim(stored.fingerprints, approval.prints, self._pack.toolset.covers)
        return is_same and stored.spent_at is None

    # Tools

    def _perform(self, call: ToolCall) -> tuple[Any, list[str]]:
        if call.tool.permission == "read":
            return self._read(call)
        if call.tool.permission == "request":
            return self._tools(call)
        if call.tool.id in self._runner.bindings:
            outcome = self._send(call)
        else:
            outcome = self._tools(call)
            self._unstored.append(call)
        if call.tool.appends:
            self._appended.append(StoredWrite(0, call.tool.resource, call.arguments, is_cleared=False, withdraws=None))
        return outcome

    def _read(self, call: ToolCall) -> tuple[Any, list[str]]:
        """An outside system may not show a write yet, so a read also finds those that the service knows of."""
        self._reads.append(call)
        known = list(self._view.written.get(lookup_key(call.tool, call.arguments), ()))
        known += [write for write in self._appended if would_find(call, write.resource, write.record)]
        lookup = call.tool.lookup
        if not known or lookup is None:
            return self._tools(call)
        if lookup.not_found is None:
            found, _ = self._tools(call)
            missing = self._missing(call.tool.resource, known, found)
            added = self._tidied(call, [write.record for write in missing])
            cleared = {id(record) for record, write in zip(added, missing, strict=True) if write.is_cleared}
            merged = Found(found, lookup.id_field).grown(added, cleared)
            return merged, merged.ids
        try:
            return self._tools(call)
        except ToolError as error:
            if error.code != lookup.not_found:
                raise
        record = self._tidied(call, known[0].record)
        return record, Found([record], lookup.id_field).ids

    def _missing(self, resource: str, known: list[StoredWrite], found: list[Record]) -> list[StoredWrite]:
        held = {record_key(self._pack, resource, record) for record in found}
        return [write for write in known if record_key(self._pack, resource, write.record) not in held]

    def _tidied(self, call: ToolCall, stored: Any) -> Any:
        if call.tool.returns is None:
            return stored
        tidied, problems = call.tool.returns.read(stored)
        if problems:
            raise ToolError(BAD_REPLY)
        return tidied

    def _send(self, call: ToolCall) -> tuple[Any, list[str]]:
        """The call is on record, and counts as made, before it leaves. So no crash can lead to a second."""
        assert self._approval, "the broker admits no write without one"
        item = self._item_for(call, self._approval)
        allowed = self._runner.bindings[call.tool.id].timeout + WAIT_SECONDS
        with self._service.database.write(writes.lock(self._pack.name)) as connection:
            self._store_progress(connection)
            write_id = self._store_write(connection, call, self._approval)
            writes.add_sent_call(connection, item, self._approval.id, write_id, allowed)
            if self._case.slot:
                self._case.slot.hold(connection)
        sent = _Sent(item)
        self._sent.append(sent)
        try:
            outcome = self._tools(call)
        except NotCarriedOutError:
            sent.status = "failed"
            raise
        sent.status = "done"
        return outcome

    def _item_for(self, call: ToolCall, approval: _Presented) -> Review:
        traced: dict[str, Any] = {"tool": call.tool.id, "arguments": call.arguments, "returned": []}
        traced |= {"approvalId": call.approval_id, "idempotencyKey": call.idempotency_key}
        masker, case = self._runner.masker, self._case
        return entries.unknown_write_item(self._pack, masker, case.input, traced, approval.claim, case.reference)

    # Storing

    def _finish(self, ran: Ran) -> None:
        row = ran.entry.row
        for sent in self._sent:
            if sent.status == "unknown":
                ran.entry.reviews.append(replace(sent.item, run_id=row["id"], result=row["result"]))
        with self._service.database.write(writes.lock(self._pack.name)) as connection:
            self._store_progress(connection)
            for sent in self._sent:
                writes.change_status(connection, sent.item.id, "sent", sent.status)
            if self._approval:
                close_if_posted(connection, self._pack.name, self._approval.subject, self._service.has_webhook)
            for cleared in self._cleared:
                writes.add_write(connection, self._pack.name, cleared.resource, cleared.record, approval_id=None)
            for index, item in enumerate(ran.entry.reviews):
                # A wrong approval id changes the request's wording, and so its key, but not what is asked for.
                earlier = earlier_request(connection, self._pack, item)
                if earlier:
                    ran.entry.reviews[index] = replace(item, request_key=earlier.request_key)
            ran.queued = add_entries(connection, [ran.entry], self._service.has_webhook)[0]
            if self._case.slot:
                self._case.slot.fill(connection, ran.reply())

    def _store_progress(self, connection: Connection) -> None:
        if not self._has_begun:
            self._begin(connection)
        for sent in self._sent:
            # An unknown result is stored with its item, when the run ends or else when the call is overdue.
            if sent.status != "unknown":
                writes.change_status(connection, sent.item.id, "sent", sent.status)
        for call in self._unstored:
            assert self._approval, "the broker admits no write without one"
            self._store_write(connection, call, self._approval)
            writes.add_finished_call(connection, new_id(), self._pack.name, self._approval.id)
        self._unstored = []

    def _begin(self, connection: Connection) -> None:
        if self._case.slot:
            self._case.slot.require_empty(connection)
        approval = self._approval
        if (approval or self._cleared) and self._has_read_what_changed(connection):
            raise OutdatedError
        if approval:
            if not self._holds(connection, approval):
                raise OutdatedError
            self._spend(connection, approval)
        self._has_begun = True

    def _has_read_what_changed(self, connection: Connection) -> bool:
        newer = []
        if self._reads:
            newer = writes.writes_after(connection, self._pack.name, self._view.last_write)
        return any(would_find(read, write.resource, write.record) for write in newer for read in self._reads)

    def _spend(self, connection: Connection, approval: _Presented) -> None:
        if approvals.find(connection, self._pack.name, approval.id) is None:
            toolset = self._pack.toolset
            masker = self._runner.masker.sparing(approval.claim.get(name) for name in toolset.subject)
            claim = masker.data(toolset.without_covered(approval.claim))
            approvals.add_listed(connection, self._pack.name, approval.id, claim, approval.prints)
        approvals.spend(connection, self._pack.name, approval.id)

    def _store_write(self, connection: Connection, call: ToolCall, approval: _Presented) -> int | None:
        """Gives the id of the record that the call appends, if it appends one."""
        approvals.take_subject(connection, self._pack.name, approval.id, approval.subject)
        if not call.tool.appends:
            return None
        return writes.add_write(connection, self._pack.name, call.tool.resource, call.arguments, approval.id)
