"""Reads files of labelled texts: tables, and Rasa NLU YAML."""

from pathlib import Path

from rulebound.authoring.training.labelled import Example, LabelledFile, trimmed
from rulebound.authoring.training.rasa import read_rasa
from rulebound.diagnostics import InputError, Problem
from rulebound.files.tables import iter_table_rows

_COLUMNS = {
    "text": (
        *("question", "query", "utterance", "example", "sentence", "message"),
        *("问题", "問題", "文本", "问法", "問法", "提问", "提問"),
        *("问句", "例句", "示例", "语料", "用户问题", "用戶問題"),
    ),
    "intent": ("label", "category", "topic", "意图", "意圖", "标签", "標籤", "分类", "分類", "类别", "類別"),
}
ANSWER_COLUMNS = {
    "answer": ("response", "reply", "答案", "回答", "回复", "回覆", "答复", "标准答案"),
    "url": ("link", "source", "source url", "链接", "連結", "鏈接", "网址", "網址", "来源", "來源", "来源链接"),
}
ALSO_OK_COLUMN: dict[str, tuple[str, ...]] = {"also_ok": ("也可", "也可以", "也算对", "备选意图")}


def read_labelled(path: Path, optional: dict[str, tuple[str, ...]], encoding: str | None = None) -> LabelledFile:
    """`optional` names the columns that matter to the caller, beside `text` and `intent`."""
    if path.suffix.lower() in (".yml", ".yaml"):
        return read_rasa(path, encoding)
    rows: list[Example] = []
    problems: list[Problem] = []
    others: dict[str, None] = {}
    for row in iter_table_rows(path, _COLUMNS | optional, required=("text", "intent"), encoding=encoding):
        if isinstance(row, InputError):
            problems += row.problems
        else:
            rows.append(Example(row.line, **{name: trimmed(cell) for name, cell in row.cells.items()}))
            others.update((heading, None) for heading, cell in row.extra.items() if cell.strip())
    if not rows and not problems:
        raise InputError(Problem("no_rows", "there is a header, and no row below it", "add labelled rows", str(path)))
    return LabelledFile(str(path), tuple(rows), tuple(problems), other_columns=tuple(others))
