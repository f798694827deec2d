"""A pack bound to its host, ready to run."""

import os
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rulebound.core.engine.approvals import Approvals
from rulebound.core.engine.loop import Engine, Execution
from rulebound.core.engine.results import Result
from rulebound.core.engine.stages.authorize import Authorize
from rulebound.core.pack.model import Pack
from rulebound.host.records import Records, read_records
from rulebound.host.tools import DEFAULT_TIMEOUT, HostTool, Toolbox
from rulebound.knowledge.input import KnowledgeAgentProductionInput

RecordsSource = str | os.PathLike[str] | Mapping[str, Any]


class Runner:
    """Runs inputs to plain results. The commands and the service use this; programs get an `Agent`."""

    def __init__(
        self,
        pack: Pack | Engine,
        *,
        records: RecordsSource | Records | None = None,
        tools: Mapping[str, HostTool] | None = None,
        approvals: Approvals | None = None,
        tool_timeout: float = DEFAULT_TIMEOUT,
        encoding: str | None = None,
    ) -> None:
        if isinstance(pack, Engine):
            self.engine = pack
        else:
            self.engine = Engine(pack)
        self.pack = self.engine.pack
        self.records = _open_records(self.pack, records, encoding)
        self._toolbox = Toolbox(self.pack, self.records, tools or {}, tool_timeout)
        self._approvals: Approvals | None = approvals
        if approvals is None:
            self._approvals = self.records
        self._approval_paths = [
            path.split(".")
            for stage in self.pack.stages
            if isinstance(stage, Authorize)
            for path in stage.approval_id.paths or [""]
        ]
        self._writing = threading.Lock()

    def execute(self, given: Any) -> Execution:
        if not self.can_write(given):
            return self.engine.execute(given, self._toolbox.for_run(), self._approvals)
        # Two runs that each hold an approval must not both read the records from before the other's write.
        with self._writing:
            return self.engine.execute(given, self._toolbox.for_run(), self._approvals)

    def can_write(self, given: Any) -> bool:
        """False when this input surely presents no approval, so that it may run beside others."""
        for root, *steps in self._approval_paths:
            value = given
            for step in steps:
                if isinstance(value, Mapping):
                    value = value.get(step)
                else:
                    value = None
            if root != "input" or value is not None:
                return True
        return False


def _open_records(pack: Pack, records: RecordsSource | Records | None, encoding: str | None) -> Records | None:
    if records is None or isinstance(records, Records):
        return records
    if isinstance(records, str | os.PathLike):
        return read_records(pack, Path(records), encoding)
    return Records(pack, records)


class Agent:
    """A loaded pack. Get one from `rulebound.load`; any number of threads may share it."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._model: type[Result] = runner.pack.contract.envelope

    @property
    def name(self) -> str:
        return self._runner.pack.name

    @property
    def version(self) -> str:
        return self._runner.pack.version

    @property
    def digest(self) -> str:
        return self._runner.pack.digest

    def run(self, input: Mapping[str, Any] | KnowledgeAgentProductionInput) -> Result:
        """Decides one input. Raises `InputError`, naming the field, if it breaks the pack's contract."""
        given: Any = input
        if isinstance(input, Mapping):
            given = dict(input)
        return self._model.model_validate(self._runner.execute(given).result)

    def __repr__(self) -> str:
        return f"<Agent {self.name} {self.version}>"
