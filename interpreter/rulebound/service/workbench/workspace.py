"""An owner's place of work on one pack: the saved rules, their stored draft, and the suite."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from fastapi import Depends, Response

from rulebound.acceptance.suites.suite import SUITE, Suite
from rulebound.authoring.importing.plan import Update
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import PackError
from rulebound.host.packs import kind_of
from rulebound.knowledge.model import WEIGHTS
from rulebound.phrases import some
from rulebound.releases.forecast import Forecast, Rules, forecast
from rulebound.releases.located import Located
from rulebound.service.store.drafts import Edit, put_edit, read_draft
from rulebound.service.use_cases import releasing
from rulebound.service.workbench import drafts
from rulebound.service.workbench.drafts import Draft
from rulebound.service.workbench.language import RefusedError
from rulebound.service.workbench.request_context import OwnerContext, RequestContext


@dataclass(frozen=True)
class Workspace:
    context: RequestContext
    located: Located
    draft: Draft

    def show(self, template: str, **values: object) -> Response:
        return self.context.show(template, draft=self.draft, folder=self.located.folder, **values)

    def folder(self) -> Path:
        if self.located.folder is None:
            raise RefusedError("rules.read_only", 409)
        return self.located.folder

    def saved_pack(self) -> Pack:
        runner = self.context.deployment.runner.pack
        return runner if runner.files == self.located.files else drafts.fitted(self.located.files)

    def suite(self) -> Suite | None:
        """None also for a suite that is named but has no case yet."""
        folder = self.located.suite_folder()
        return None if folder and not (folder / SUITE).exists() else self.located.suite()

    def suite_folder(self) -> Path:
        self.folder()
        if (folder := self.located.suite_folder()) is None:
            raise RefusedError("cases.no_suite_help", 409)
        return folder

    def require_seen(self, name: str, seen: str) -> None:
        self.folder()
        if seen != self.draft.seen(name):
            raise RefusedError("refused.moved_on", 409, name=name)

    def put(self, name: str, text: str) -> None:
        drafts.require_editable(name)
        self.change({name: text})

    def apply(self, update: Update) -> None:
        """Takes an update that was planned from the draft's files into the draft."""
        if update.conflicts:
            raise PackError(*update.conflicts)
        old, new = self.draft.files, update.files
        names = [name for name in {*old, *new} if kind_of(name) and name != WEIGHTS]
        self.change({name: new.get(name) for name in names if new.get(name) != old.get(name)})

    def change(self, texts: Mapping[str, str | None]) -> None:
        """All of these files or none. None deletes one."""
        self.folder()
        if not self._replace({name: self.draft.edit(name, text) for name, text in texts.items()}):
            raise RefusedError("refused.moved_on", 409, name=some(sorted(texts)))

    def discard(self, names: list[str]) -> None:
        if not self._replace(dict.fromkeys(names)):
            raise RefusedError("refused.draft_moved_on", 409)

    def save(self) -> None:
        deployment = self.context.deployment
        with deployment.lock:
            drafts.save(self.folder(), deployment.name, self.draft.edits)
            deployment.reload()
        self._replace(dict.fromkeys(self.draft.edits))

    def preview(self) -> Forecast:
        return self.forecast(self.draft.pack())

    def forecast(self, pack: Pack) -> Forecast:
        """What these rules would change for users, who get the active release or else the saved rules."""
        service, deployment, suite = self.context.service, self.context.deployment, self.suite()
        released, traffic = releasing.released(service, deployment.name), releasing.traffic(service, deployment.name)
        return forecast(Rules(pack, suite), released, traffic, unreleased=Rules(deployment.runner.pack, suite))

    def _replace(self, edits: dict[str, Edit | None]) -> bool:
        """False, with nothing changed, if another of this owner's pages has edited one of these files meanwhile."""
        pack, who = self.context.deployment.name, self.context.user.name
        with self.context.service.database.write(f"draft of {pack}") as connection:
            stored = read_draft(connection, pack, who)
            if any(stored.get(name) != self.draft.edits.get(name) for name in edits):
                return False
            for name, edit in edits.items():
                put_edit(connection, pack, who, name, edit)
        return True


def _workspace(context: OwnerContext) -> Workspace:
    deployment = context.deployment
    if deployment.folder is None:
        located = deployment.runner.located
        return Workspace(context, located, Draft(located.files, {}))
    with deployment.lock:
        located = context.service.source(deployment.name)
    with context.service.database.read() as connection:
        return Workspace(
            context, located, Draft(located.files, read_draft(connection, deployment.name, context.user.name))
        )


TheWorkspace = Annotated[Workspace, Depends(_workspace)]
