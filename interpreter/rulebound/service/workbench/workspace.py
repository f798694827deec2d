"""An owner's place of work on one pack: the saved rules, their stored draft, and the suite."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from fastapi import Depends, Response
from pydantic import TypeAdapter

from rulebound.acceptance.suites.suite import SUITE, Suite
from rulebound.authoring.importing.plan import Update
from rulebound.core.pack.model import Pack
from rulebound.diagnostics import PackError
from rulebound.host.packs import kind_of
from rulebound.host.progress import Progress
from rulebound.knowledge.model import WEIGHTS
from rulebound.phrases import some
from rulebound.releases.forecast import Forecast, Rules, forecast
from rulebound.releases.located import Located
from rulebound.service.store.drafts import Edit, put_edit, read_draft
from rulebound.service.use_cases import releasing
from rulebound.service.workbench import drafts, saving
from rulebound.service.workbench.drafts import Draft
from rulebound.service.workbench.language import RefusedError
from rulebound.service.workbench.line_merge import merged
from rulebound.service.workbench.request_context import Fields, OwnerContext, RequestContext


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
        return runner if runner.files == self.located.files else Draft(self.located.files, {}).pack()

    def suite(self) -> Suite | None:
        """None also for a suite that is named but has no case yet."""
        folder = self.located.suite_folder()
        return None if folder and not (folder / SUITE).exists() else self.located.suite()

    def suite_folder(self) -> Path:
        self.folder()
        folder = self.located.suite_folder()
        if folder is None:
            raise RefusedError("cases.no_suite_help", 409)
        return folder

    def seen_text(self, form: Fields) -> str:
        """The text of the file that the form was filled from."""
        self.folder()
        try:
            return TypeAdapter(str).validate_json(form["seen"])
        except ValueError:
            raise RefusedError("refused.moved_on", 409, name=form["file"]) from None

    def rebased(self, name: str, seen: str, text: str) -> str:
        """A form's edit of the text `seen`, together with what has changed in the file since its page was opened."""
        both = merged(seen, text, self.draft.files.get(name, ""))
        if both is None or (not seen and self.draft.files.get(name, "") not in ("", text)):
            raise RefusedError("refused.moved_on", 409, name=name)
        return both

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

    def keep_mine(self, name: str) -> None:
        """Settles a conflict: this owner's text is to replace what someone else has saved."""
        mine = Draft(self.draft.saved, {}).edit(name, self.draft.files.get(name))
        if not self._replace({name: mine}):
            raise RefusedError("refused.draft_moved_on", 409)

    def discard(self, names: list[str]) -> None:
        if not self._replace(dict.fromkeys(names)):
            raise RefusedError("refused.draft_moved_on", 409)

    def save(self, progress: Progress | None = None) -> None:
        deployment = self.context.deployment
        with deployment.lock:
            saving.save(self.folder(), deployment.name, self.draft.edits, progress)
            deployment.reload()
        self._replace(dict.fromkeys(self.draft.edits))

    def preview(self, progress: Progress | None = None) -> Forecast:
        return self.forecast(self.draft.pack(progress), progress)

    def forecast(self, pack: Pack, progress: Progress | None = None) -> Forecast:
        """What these rules would change for users, who get the active release or else the saved rules."""
        service, deployment, suite = self.context.service, self.context.deployment, self.suite()
        released, traffic = releasing.released(service, deployment.name), releasing.traffic(service, deployment.name)
        answering = Rules(deployment.runner.pack, suite)
        return forecast(Rules(pack, suite), released, traffic, unreleased=answering, progress=progress)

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
        draft = Draft(located.files, read_draft(connection, deployment.name, context.user.name))
    # Kept for the page that stands in when a faulty file stops another, which then still has the draft's tab.
    context.request.state.draft = draft
    return Workspace(context, located, draft)


TheWorkspace = Annotated[Workspace, Depends(_workspace)]
