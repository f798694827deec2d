"""One version of a pack, ready to answer."""

import logging
from dataclasses import dataclass
from typing import Any

from pydantic_core import to_json

from rulebound.core.engine.broker import Perform, no_tools
from rulebound.core.engine.loop import Engine, Execution
from rulebound.diagnostics import Problem, UsageError
from rulebound.host.masking import Masker
from rulebound.host.records import Records
from rulebound.host.tools import DEFAULT_TIMEOUT, HostTool, Toolbox, require_tool
from rulebound.knowledge.model import knowledge_of
from rulebound.releases.located import Located
from rulebound.service import entries
from rulebound.service.masked_runs import masked_question
from rulebound.service.settings import Settings
from rulebound.service.store.database import Database
from rulebound.service.store.memory import StoredMemory
from rulebound.service.store.replies import Reply
from rulebound.service.store.writer import Entry
from rulebound.service.stored_records import StoredRecords
from rulebound.service.tool_bindings import Bindings

_log = logging.getLogger("rulebound")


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

    def reply(self) -> Reply:
        return Reply(self.run_id, self.queued, self.body or to_json(self.result))


class PackRunner:
    def __init__(
        self, engine: Engine, located: Located, settings: Settings, bindings: Bindings, database: Database
    ) -> None:
        pack = engine.pack
        self.pack = pack
        self.located = located
        self.engine = engine
        self.masker = Masker(pack.masks)
        self.bindings = bindings
        outside = [require_tool(pack, name) for name in bindings]
        self.records = StoredRecords(pack, settings.records, settings.encoding, outside)
        if outside and self.records.origin is None:
            self._require_every_lookup_bound()
        for warning in self.records.warnings():
            _log.warning("%s", warning)
        if pack.uses_records:
            with database.read() as connection:
                self.records.view(connection)

    @property
    def is_release(self) -> bool:
        return self.located.folder is None

    def ask(self, given: Any, memory: StoredMemory, reference: str | None = None) -> Ran:
        """Runs a knowledge pack. It stores nothing yet."""
        change = None
        used = given
        if memory.weights and type(given) is dict and given.get("memory") is None:
            used = {**given, "memory": memory.weights}
            change = memory.change
        execution = self.engine.execute(used, self.tools_for_run(None) if self.bindings else no_tools)
        stored, result = masked_question(self.masker, knowledge_of(self.pack).language, given, execution.result)
        entry = entries.new_entry(self.pack, stored, result, reference, change)
        entry.reviews = entries.question_items(entry, stored, result, execution)
        ran = Ran(execution, used, entry, [])
        if result is execution.result:
            ran.body = entry.row["result"]
        return ran

    def tools_for_run(self, records: Records | None) -> Perform:
        tools: dict[str, HostTool] = {}
        if records is None:
            # A request or a write still succeeds: the queue and the log are where it goes.
            tools = {tool.id: _do_nothing for tool in self.pack.toolset.tools.values() if tool.permission != "read"}
        return Toolbox(self.pack, records, {**tools, **self.bindings}, DEFAULT_TIMEOUT).for_run()

    def _require_every_lookup_bound(self) -> None:
        unbound = [tool.id for tool in self.pack.toolset.tools.values() if tool.lookup and tool.id not in self.bindings]
        if unbound:
            message = f"nothing would answer these reads of {self.pack.name}: {', '.join(unbound)}"
            fix = "bind them too, or give `--records FILE`; sample records are not used beside real systems"
            raise UsageError(Problem("no_records", message, fix))


def _do_nothing(arguments: dict[str, Any]) -> None:
    return None
