"""The templates, and the filters that they use. Everything is escaped, and nothing is marked safe unescaped."""

import json
import re
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from rulebound.knowledge.model import is_knowledge, knowledge_of
from rulebound.knowledge.translating import translated
from rulebound.service.workbench import answers, drawing, highlight, stages
from rulebound.service.workbench.drafts import is_editable
from rulebound.service.workbench.translation import translate


def _as_json(value: Any, indent: int | None = 2) -> str:
    return json.dumps(value, ensure_ascii=False, indent=indent, default=str)


def _ticks(text: str) -> Markup:
    """Diagnostics quote names in backticks."""
    parts = re.split(r"`([^`\n]+)`", text)
    return Markup().join(Markup("<code>{}</code>").format(part) if i % 2 else part for i, part in enumerate(parts))


@pass_context
def _translated(context: Context, message: object) -> Markup:
    """What Rulebound says in English, such as a problem or a line of a comparison, in the reader's language."""
    return _ticks(translate(str(message), context["t"].language))


@pass_context
def _for_reader(context: Context, description: str) -> str:
    """Of a pack's description that says it in Chinese and then again in English, the reader's half."""
    halves = re.fullmatch(r"(?s)(.*[。！？])\s*([A-Z][^\u4e00-\u9fff]*\.)\s*", description)
    if halves is None:
        return description
    return halves[1] if context["t"].language == "zh" else halves[2]


def _spaced(name: str) -> str:
    """A field's name as words: `dueDate` is `Due date`."""
    if not re.fullmatch(r"[a-z]+([A-Z][a-z]+)*", name):
        return name
    return re.sub(r"(?=[A-Z])", " ", name).capitalize()


def _figure(number: float) -> str:
    return f"{number:,.6f}".rstrip("0").rstrip(".")


templates = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
templates.filters["short"] = lambda digest: digest.rpartition(":")[2][:8]
templates.filters.update(json=_as_json, ticks=_ticks, spaced=_spaced, figure=_figure)
templates.filters.update(web_address=answers.web_address, formatted=answers.formatted)
templates.filters.update(translated=_translated, for_reader=_for_reader)
templates.globals.update(
    is_knowledge=is_knowledge,
    is_editable=is_editable,
    knowledge_of=knowledge_of,
    around_options=answers.around_options,
    in_language=translated,
    marked=highlight.marked,
    draw_path=drawing.draw_path,
    deciding_row=stages.deciding_row,
    reason_in_words=stages.reason_in_words,
    headline_field=stages.headline_field,
    outcome_of=stages.outcome_of,
    memory_rows=stages.memory_rows,
    fixture=stages.fixture,
    request_details=stages.request_details,
)
