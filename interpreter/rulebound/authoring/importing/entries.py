"""Sorts the rows of a labelled file into intents and answers, and sets aside those that a pack cannot take."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from rulebound.authoring.training.labelled import Example, LabelledFile, on_lines, text_key
from rulebound.core.text.normalise import normalise
from rulebound.core.text.patterns import Pattern, Scanner
from rulebound.core.text.spelling import Spelling
from rulebound.diagnostics import InputError, Problem
from rulebound.knowledge.input import MAX_QUERY
from rulebound.knowledge.model import OUT_OF_SCOPE
from rulebound.knowledge.text.terms import term_key
from rulebound.phrases import counted, shortened

BROKEN_CELL = "unreliable_cell"
_LONGEST_ID = 200
_LISTED = 5
_URL = re.compile(r"https?://\S+")


@dataclass(frozen=True)
class Answer:
    text: str
    source: str
    """A web address, some other reference, or nothing."""
    asks: tuple[str, ...]


@dataclass(frozen=True)
class ImportedIntent:
    id: str
    label: str
    """Its first question, which is what customers see of it."""
    examples: tuple[str, ...]
    answers: tuple[Answer, ...]
    line: int = 0

    @property
    def answer_text(self) -> str:
        return "\n".join(answer.text for answer in self.answers)


@dataclass(frozen=True)
class Rejected:
    row: Example
    code: str
    cause: str
    fix: str


@dataclass(frozen=True)
class Material:
    """What a pack is made from."""

    topics: tuple[ImportedIntent, ...]
    out_of_scope: tuple[str, ...]
    synonyms: dict[str, list[str]]
    left_out: tuple[Rejected, ...]
    warnings: tuple[Problem, ...]

    @property
    def is_chinese(self) -> bool:
        texts = [text for topic in self.topics for text in topic.examples]
        # Japanese shares the characters, and has kana beside them.
        chinese = [text for text in texts if re.search("[\u4e00-\u9fff]", text) and not re.search("[ぁ-ヺ]", text)]
        return 2 * len(chinese) > len(texts)


def is_url(source: str) -> bool:
    return _URL.fullmatch(source) is not None


def attack_test(patterns: Sequence[Pattern], spelling: Spelling) -> Callable[[str], bool]:
    scanner = Scanner(patterns, spelling)
    return lambda text: bool(scanner.scan(spelling.normalise(text)))


def sort_rows(file: LabelledFile, is_attack: Callable[[str], bool], fate: str) -> Material:
    """`fate` says, for messages, what becomes of a row that cannot be used."""
    errors = [problem for problem in file.problems if problem.severity == "error"]
    if any(problem.code != BROKEN_CELL for problem in errors):
        raise InputError(*errors)
    rejected = {found.row: found for found in _unusable(file.rows, is_attack)}
    rejected |= {found.row: found for found in _conflicts([row for row in file.rows if row not in rejected])}
    repeats = {found.row: found for found in _second_answers(row for row in file.rows if row not in rejected)}
    groups: dict[str, list[Example]] = defaultdict(list)
    for row in file.rows:
        if row in rejected:
            # A row whose text cannot be used may still hold its intent's only answer.
            groups[row.intent].append(replace(row, text=""))
        elif row not in repeats:
            groups[row.intent].append(row)
    rejected |= repeats
    topics = {label: _topic(label, rows) for label, rows in groups.items() if any(row.text for row in rows)}
    for row in file.rows:
        unused = _unused_part(row, topics.get(row.intent))
        if unused and row not in rejected:
            rejected[row] = unused
    broken = [Rejected(Example(each.line, "", ""), each.code, each.message, each.fix) for each in errors]
    left_out = tuple(sorted([*rejected.values(), *broken], key=lambda found: found.row.line))
    outside = topics.pop(OUT_OF_SCOPE, None)
    if not topics:
        message = "no row has both a usable text and an intent other than `oos`"
        problem = Problem("no_rows", message, "add example questions, each with its intent", file.name)
        raise InputError(*summary(left_out, "unusable", file.name), problem)
    synonyms, skipped = _synonyms(file)
    notes = [problem for problem in file.problems if problem.severity == "warning"]
    notes += [*summary(left_out, fate, file.name), *_doubts(file, groups, topics), *skipped]
    warnings = tuple(replace(note, file=note.file or file.name, severity="warning") for note in notes)
    return Material(tuple(topics.values()), outside.examples if outside else (), synonyms, left_out, warnings)


def _unusable(rows: Iterable[Example], is_attack: Callable[[str], bool]) -> Iterator[Rejected]:
    for row in rows:
        if not row.intent:
            fix = "give each row its own label; `oos` is out of scope"
            yield Rejected(row, "blank_cell", "`intent` is blank", fix)
        elif len(row.intent) > _LONGEST_ID:
            yield Rejected(row, "too_large", f"`intent` is longer than {_LONGEST_ID} characters", "shorten the label")
        elif row.text or not row.answer:
            fault = unusable_text(row.text, None if row.intent == OUT_OF_SCOPE else is_attack)
            if fault:
                yield Rejected(row, fault.code, fault.message, fault.fix)


def unusable_text(text: str, is_attack: Callable[[str], bool] | None) -> Problem | None:
    """Why the text cannot be an example."""
    if not text:
        return Problem("blank_cell", "`text` is blank", "fill it in, or remove the row")
    if len(text) > MAX_QUERY:
        return Problem("too_large", f"`text` is longer than a query's {MAX_QUERY:,} characters", "shorten it")
    if not term_key(text):
        return Problem("empty_term", "`text` has no letter or digit", "write the question in words")
    if is_attack and is_attack(text):
        fix = "if it is honest, narrow the pattern in injection.yaml and add the example"
        return Problem("pattern_blocks_example", "`text` reads as an attack, and would be blocked", fix)
    return None


def _conflicts(rows: Sequence[Example]) -> Iterator[Rejected]:
    sizes = Counter(row.intent for row in rows)
    alike = defaultdict(list)
    for row in rows:
        alike[text_key(row.text)].append(row)
    for group in alike.values():
        labels = dict.fromkeys(row.intent for row in group)
        if group[0].text and len(labels) > 1:
            cause = f"“{shortened(group[0].text)}” is labelled " + " and ".join(f"`{label}`" for label in labels)
            # Where an FAQ simply has an entry twice, the question must not lose both its answers.
            is_repeat = all(row.answer and sizes[row.intent] == 1 for row in group)
            for row in group[1:] if is_repeat else group:
                yield Rejected(row, "example_conflict", cause, "add it to the intent that is right")


def _second_answers(rows: Iterable[Example]) -> Iterator[Rejected]:
    """Nobody could ever be given a question's second answer."""
    firsts: dict[str, Example] = {}
    for row in rows:
        if not row.text or not row.answer or row.intent == OUT_OF_SCOPE:
            continue
        first = firsts.setdefault(text_key(row.text), row)
        if first.answer != row.answer:
            cause = f"“{shortened(row.text)}” has another answer on line {first.line}"
            yield Rejected(row, "answer_conflict", cause, "join the answers, or give each a question of its own")


def _topic(label: str, rows: Sequence[Example]) -> ImportedIntent:
    """A link counts for the answer in its row or, in a row with none, for the intent's only answer."""
    texts = dict.fromkeys(row.answer for row in rows if row.answer and label != OUT_OF_SCOPE)
    answers = []
    for text in texts:
        own = [row for row in rows if row.answer == text or (len(texts) == 1 and not row.answer)]
        source = next((row.url for row in own if row.url), "")
        answers.append(Answer(text, source, tuple(dict.fromkeys(row.text for row in own if row.text))))
    examples = tuple(dict.fromkeys(row.text for row in rows if row.text))
    return ImportedIntent(label, examples[0], examples, tuple(answers), rows[0].line)


def _unused_part(row: Example, topic: ImportedIntent | None) -> Rejected | None:
    if topic is None:
        return Rejected(row, "blank_cell", "this answer has no question", "add a question for it")
    if row.intent == OUT_OF_SCOPE and (row.answer or row.url):
        cause = "an `oos` row is handed off, so only its text is used"
        return Rejected(row, "unused", cause, "to give the answer, give the row an intent")
    if row.url and all(answer.source != row.url for answer in topic.answers):
        cause = "`url` is not used, as its answer has another already or there is no answer"
        return Rejected(row, "unused", cause, "give each answer one link")
    return None


def summary(left_out: Iterable[Rejected], fate: str, file: str) -> Iterator[Problem]:
    """One problem for each cause, and for only the first few of a kind."""
    kinds: dict[tuple[str, str], dict[tuple[str, str], list[int]]] = defaultdict(lambda: defaultdict(list))
    for found in left_out:
        kinds[found.code, found.row.file or file][found.cause, found.fix].append(found.row.line)
    for (code, name), causes in kinds.items():
        for (cause, fix), lines in list(causes.items())[:_LISTED]:
            yield Problem(code, f"{cause} ({on_lines(lines)}): {fate}", fix, name, lines[0])
        rest = sorted(line for lines in list(causes.values())[_LISTED:] for line in lines)
        if rest:
            yield Problem(
                code, f"{counted(len(rest), 'more row')} like that ({on_lines(rest)}): {fate}", "", name, rest[0]
            )


def _doubts(
    file: LabelledFile, groups: dict[str, list[Example]], topics: dict[str, ImportedIntent]
) -> Iterator[Problem]:
    """What was taken as typed, and may not have been meant."""
    spellings: dict[str, str] = {}
    for label in topics:
        line, name = groups[label][0].line, groups[label][0].file
        folded = " ".join(normalise(label).replace("_", " ").split()).rstrip(" .。")
        if folded.replace("-", " ") in (OUT_OF_SCOPE, "out of scope"):
            message = f"`{label}` is kept as an intent: only `oos` means out of scope"
            yield Problem("similar_label", message, "if that was meant, write `oos` and start again", name, line)
        elif spellings.setdefault(folded, label) != label:
            message = f"`{label}` and `{spellings[folded]}` are kept as two intents"
            yield Problem("similar_label", message, "if they are one, spell them alike and start again", name, line)
    for label in sorted(groups.keys() - topics.keys() - {"", OUT_OF_SCOPE}):
        message = f"`{shortened(label)}` has no usable example, so the pack has no such intent"
        yield Problem("unreachable_intent", message, line=groups[label][0].line)
    lines = [row.line for row in file.rows if row.url and not is_url(row.url)]
    if lines:
        message = f"`url` is no web address ({on_lines(lines)}), so it is a source's title and not a link"
        yield Problem("not_a_url", message, "for a link, start it with https:// and leave out spaces", line=lines[0])
    if file.other_columns:
        others = ", ".join(f"`{shortened(heading)}`" for heading in file.other_columns)
        fix = "to read one as `text`, `intent`, `answer` or `url`, add an option such as `--column answer=HEADING`"
        yield Problem("unused", f"not imported: {others}", fix)


def _synonyms(file: LabelledFile) -> tuple[dict[str, list[str]], list[Problem]]:
    """A pack's terms each stand for one token, and no token is a term."""
    groups: dict[str, list[str]] = defaultdict(list)
    tokens: dict[str, str] = {}
    terms: dict[str, str] = {}
    skipped = []
    for synonym in file.synonyms:
        token, term = term_key(synonym.token), term_key(synonym.term)
        if term and (term == token or terms.get(term) == token):
            continue
        if not (token and term) or max(len(synonym.token), len(synonym.term)) > _LONGEST_ID:
            cause = f"each needs a letter or digit, and at most {_LONGEST_ID} characters"
        elif term in terms or term in tokens or token in terms:
            cause = "one of the two is in another group already"
        else:
            terms[term] = token
            groups[tokens.setdefault(token, synonym.token)].append(synonym.term)
            continue
        message = f"skipped `{shortened(synonym.term)}` as a synonym of `{shortened(synonym.token)}`: {cause}"
        skipped.append(Problem("skipped", message, line=synonym.line))
    return dict(groups), skipped
