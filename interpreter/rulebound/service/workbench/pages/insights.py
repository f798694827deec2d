"""Insights: how a pack's traffic fares, and what to add to it first."""

from collections.abc import Iterator
from functools import partial
from urllib.parse import quote

from fastapi import APIRouter, Response

from rulebound.authoring.importing.adding import add_examples
from rulebound.authoring.training.embedding import has_extra
from rulebound.authoring.training.labelled import Example, trimmed
from rulebound.authoring.training.suggesting.suggestions import Group, by_features, by_model, suggest
from rulebound.diagnostics import InputError
from rulebound.host.masking import Masker
from rulebound.host.progress import Progress
from rulebound.knowledge.model import is_knowledge, require_questions
from rulebound.phrases import one_line
from rulebound.service.use_cases import traffic
from rulebound.service.workbench.language import RefusedError
from rulebound.service.workbench.pages.long_work import with_progress
from rulebound.service.workbench.plot import columns_of
from rulebound.service.workbench.request_context import Fields, Form, OwnerContext, RequestContext
from rulebound.service.workbench.workspace import TheWorkspace

router = APIRouter(prefix="/insights")

_PERIODS = (7, 30, 90, 365)
_MOST_EXAMPLES = 20
_LONGEST_QUERY = 4000


@router.get("")
def insights_page(workspace: TheWorkspace, days: str = "") -> Response:
    return workspace.show("insights/page.html", days=_period(days), periods=_PERIODS, can_teach=has_extra())


@router.post("/traffic")
def show_traffic(context: OwnerContext, form: Form) -> Response:
    pack = context.deployment.runner.pack
    outcomes = traffic.QUESTION_OUTCOMES if is_knowledge(pack) else traffic.CASE_OUTCOMES

    def work(progress: Progress) -> Response:
        runs = traffic.recent_runs(context.service, context.deployment.name, _period(form["days"]), progress)
        found = traffic.traffic_of(runs, asks_questions=is_knowledge(pack))
        columns = columns_of(found, outcomes)
        rows = {row.id: row for row in pack.rows}
        return context.show("insights/traffic.html", traffic=found, outcomes=outcomes, columns=columns, rows=rows)

    return with_progress(context, work)


@router.post("/groups")
def show_groups(workspace: TheWorkspace, form: Form) -> Response:
    """Against the draft, so that what the owner has dealt with does not come up again."""
    context = workspace.context
    require_questions(context.deployment.runner.pack)

    def work(progress: Progress) -> Response:
        pack = context.deployment.runner.pack
        if workspace.located.folder:
            pack = workspace.draft.pack()
        comparer = by_features(pack)
        if form["teach"]:
            comparer = by_model(pack)
        runs = traffic.recent_runs(context.service, context.deployment.name, _period(form["days"]), progress)
        found = suggest(pack, traffic.unanswered_in(runs), comparer, progress)
        return workspace.show("insights/groups.html", pack=pack, found=found, entry_link=partial(_entry_link, context))

    return with_progress(context, work)


@router.post("/accept")
def accept_groups(workspace: TheWorkspace, form: Form) -> Response:
    workspace.folder()
    pack = workspace.context.deployment.runner.pack
    require_questions(pack)
    examples = list(_ticked(form, Masker(pack.masks)))
    if not examples:
        raise RefusedError("insights.tick_some")

    def work(_: Progress) -> Response:
        update = add_examples(workspace.draft.files, examples)
        if update.warnings and not update.changes:
            raise InputError(*update.warnings)
        workspace.apply(update)
        return workspace.context.go("rules/draft", done="drafted")

    return with_progress(workspace.context, work)


def _entry_link(context: RequestContext, group: Group) -> str:
    """To the form for a new topic, filled in with as many of the group's questions as an address can hold."""
    wordings = []
    length = 0
    for member in group.members[:_MOST_EXAMPLES]:
        wording = one_line(member.question.words)
        if length + len(quote(wording)) <= _LONGEST_QUERY:
            wordings.append(wording)
            length += len(quote(wording))
    return context.url("rules/topics/new", question="".join(wordings[:1]), examples="\n".join(wordings[1:]))


def _period(days: str) -> int:
    return next((period for period in _PERIODS if str(period) == days), _PERIODS[1])


def _ticked(form: Fields, masker: Masker) -> Iterator[Example]:
    for group in form.all("group"):
        intent = form[f"intent-{group}"]
        if not intent:
            raise RefusedError("insights.choose_answer", n=group)
        fact = ""
        if intent == form[f"proposed-{group}"]:
            fact = form[f"fact-{group}"]
        for text in form.all(f"question-{group}"):
            yield Example(0, trimmed(masker.text(text)), intent, facts=fact)
