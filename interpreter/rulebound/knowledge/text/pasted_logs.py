"""Telling what a person wrote from the log that they pasted with it.

Lines are judged by their shape and by everyday words, never by their subject, so that a log which mentions another
topic a hundred times cannot outvote the question.
"""

import re
from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from itertools import takewhile

from rulebound.knowledge.text.terms import UNSPACED, units

_LINE = 160  # what a person types in one go; no shorter text is taken apart
_MESSAGE = 400  # a question and the one error that it quotes
_OPENING = 12  # lines that share so many first characters, numbers aside, were written by a program
_MOST_FAULTS = 8

_LEVEL = r"(?:trace|debug|info|notice|warn|warning|error|severe|fatal)\b"
_CLOCK = r"\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:z|[+-]\d\d:?\d\d)?"
_STAMP = rf"\[?(?:\d{{2,4}}[-/.]\d\d[-/.]\d{{2,4}}[ t])?{_CLOCK}\]?"
_FRAME = r"at [\w$<>/]{1,80}\.[\w.$<>/]{1,200} ?\(|traceback \(most|exception in thread"
_RECORD = re.compile(
    rf"{_STAMP}|\[ ?{_LEVEL}|(?:debug|info|warn)\b[ :]+\S*[\[.:=]|{_FRAME}|at \S+:\d|file \".*line \d|caused by:"
    rf"|#\d+ \S*[/\\]|\.\.\. ?\d+ |[vdiwe]/\S+ ?[:(]|[a-z]{{3}} +\d+ {_CLOCK}|\d+\.\d+\.\d+\.\d+ ",
    re.ASCII,
)
# Pasting often loses line breaks, so the start of a record also ends the line before it.
_GLUED = re.compile(rf"{_STAMP}(?= {{0,3}}(?:[\[|]|{_LEVEL}))(?: {{0,3}}\[{_LEVEL})?|\[{_LEVEL}|{_FRAME}", re.ASCII)
_THROWN = re.compile(r"(?<![\w.$])(?:[\w$]+\.)+[\w$]*(?:exception|error)\b", re.ASCII)
_RECORD_END = re.compile(r"(?:=[!-~]*|[\]}>)]|\d more)(?= |[^ -~]|$)")
_BLOB = re.compile(r"\[?\{ ?\\?[\"']|<[a-z?!]")
_DATA = re.compile(r"[\[\]{}<>\"]|[\w.$-]+(?: ?=|: )|(?:get|post|put|delete) (?:/|http)|http/", re.ASCII)
_SYMBOL = re.compile(r"[\[\]{}<>\"=/\\|;$\d]")
_FIELDS = re.compile(r"[\]}] ?, ?[\[{]|(?<=>)(?=<[a-z])")
_UNSPACED = re.compile(f"[{UNSPACED}]")
_PHRASE = re.compile(f"[{UNSPACED}]+|[^\\W{UNSPACED}]+")
_DIGITS = str.maketrans("123456789abcdef", "0" * 15)

_FAULT = re.compile(
    r"err(?:or|_?code|_?msg)|exception|fail|fatal|panic|invalid|illegal|denied|refused|mismatch|unauthori|forbidden"
    r"|timed out|错误|失败|异常|无效|非法|不正确|不匹配|不存在|不足|超时"
)
_SUSPECT = re.compile(r"warn|\"(?:code|message|msg)\"|(?:status|http)\W{1,3}[45]\d\d\b")
# The time, level, thread and logger in front of a message, and the tags and ids within it.
_PREAMBLE = re.compile(
    rf"^(?:{_STAMP}|{_LEVEL}|\[(?!cdata)[ -z]{{0,80}}?\]|\d+ |[\s:|-]|caused by|(?:[\w$]+\.)+[\w$]+(?= +[-:] ))+"
    r"|</\w+>|!\[cdata|\b\w{0,20}id=[\w-]+",
    re.ASCII,
)
_ASKS = re.compile(
    r"\?(?![\w=])|怎[么样办]|如何|什么|为啥|为何|咋|请问|吗|呢|哪|多久|多少|能不能|是不是|帮我|求助"
    r"|\b(?:how|why|what|where|which|i|my|we|our)\b(?![-/=.:]\S)|^(?:is|are|can|do|does) "
)
_POINTS = re.compile(
    r"这个|这段|这是|这样|这种|如下|下面|以下|上面|以上|日志|堆栈|\b(?:this|these|below|above|logs?|trace)\b"
)
# "It throws an exception" says where, and leaves it to the log to say what.
_ANNOUNCES = re.compile(
    r"(?:[报出]了?个?错|[抛报出][出现了个]{0,2}异常|\b(?:an|this|following) (?:error|exception))"
    r"[了啦]?(?:,?如下)?\W{0,3}$"
)
_RAISED = re.compile(r"[\w.$]*(?:error|exception): ", re.ASCII)
_OPENS = re.compile(r"(?<= )(?:how|why|what|where|which|i|my|we|our|(?:is|are|can|do|does) (?:i|we|it|there|my|you)) ")
_CLAUSE = re.compile(f"(?<=[ 。])[!-~]{{0,40}}[{UNSPACED}]")
_SPOKEN = re.compile("[了啊吧呀我你想没咋啥]")

# Words that name no subject. Those of Chinese are cut out of the running text, as it has no spaces.
_FILLER = re.compile(
    "为什么|怎么回事|怎么办|怎么样|怎么|什么|如何|为啥|为何|请问|麻烦|帮忙|帮我|谢谢|感谢|你好|您好|大佬|各位|老师|求助|看看|看下"
    "|一下|一直|总是|老是|突然|今天|昨天|现在|已经|还是|可以|能不能|是不是|有没有|应该|需要|这个|那个|这段|这样|这种|这里|哪里|我们|你们"
    "|如下|下面|以下|上面|以上|日志|堆栈|报错|错误|异常|出错|问题|原因|意思|情况|回事|解决|处理|排查|分析|导致|出现|遇到|提示|完整|信息"
    # Not a class: only if every choice starts with a plain character can `re` skip ahead to the next of those.
    "|" + "|".join("的了吗呢吧啊呀哦嘛么啥咋我你您他她它这那哪是在和与把被给就都也还又很请帮看")
)
_FILLER_WORDS = frozenset(
    """a about above after again all am an and any anyone are as at be been below but by can cause check could did do
    does error errors exception explain fix following for from full get getting got had happened has have hello help
    here hi how i idea ideas if in is issue it its just keep log logs look me mean means my no not of on or our out
    output please pls problem s see seeing should so some someone stack t take tell thank thanks that the their them
    then there these they this to trace up us was we went were what when where which who why will with would wrong you
    your""".split()  # noqa: SIM905
)


@dataclass(frozen=True, slots=True)
class Focus:
    question: str
    """What the person wrote. Empty when it names no subject, and the log must speak for it."""
    faults: tuple[str, ...] = ()
    """The errors in the log, if the question is empty or points at them."""
    announces_fault: bool = False
    """Whether the question ends by saying that there was an error, and does not name it."""


class _Kind(Enum):
    PROSE = auto()
    DATA = auto()  # a payload, a header or an exception: a person may have quoted it as their question
    RECORD = auto()  # a line of a log or a stack trace


def find_focus(normalised: str) -> Focus:
    """The parts of a text that say what it is about. A text with nothing pasted in it is all question."""
    if len(normalised) <= _LINE:
        return Focus(normalised)
    lines = _lines(normalised)
    openings = Counter(map(_opening, lines))
    kinds = [_kind(line, openings[_opening(line)]) for line in lines]
    if _Kind.RECORD not in kinds and (len(normalised) <= _MESSAGE or _Kind.DATA not in kinds):
        return Focus(normalised)
    question, certain = _question(lines, kinds)
    announces = _ANNOUNCES.search(question[-_LINE:]) is not None
    if certain and not announces and not _POINTS.search(question):
        return Focus(question)
    pasted = (line for line, kind in zip(lines, kinds, strict=True) if kind is not _Kind.PROSE or _has_subject(line))
    faults = _faults([line for line in dict.fromkeys(pasted) if line not in question[:_MESSAGE]])
    return Focus(question, faults, announces) if question or faults else Focus(normalised)


def subject_phrases(normalised: str) -> list[str]:
    """The words, and the runs of unspaced script, that are left when everyday wording is taken out."""
    phrases = _PHRASE.findall(_FILLER.sub(" ", normalised))
    return [phrase for phrase in phrases if phrase not in _FILLER_WORDS]


def _lines(normalised: str) -> list[str]:
    lines = [part.strip() for line in normalised.splitlines() for part in _unglued(line) if part.strip()]
    if len(lines) < 3:
        return lines
    if cut := _end_of_error(lines[-1]):
        lines[-1:] = lines[-1][:cut].strip(), lines[-1][cut:]
    # A log may start on the question's line: with a record like the next one, or the exception that a trace is of.
    first, second = lines[:2]
    thrown = _THROWN.search(first[: 2 * _MESSAGE]) if second.startswith("at ") else None
    alike = _opening(second) == _opening(lines[2]) and len(second) > _OPENING
    cut = thrown.start() if thrown else first.translate(_DIGITS).find(_opening(second)) if alike else 0
    return [first[:cut].strip(), first[cut:], *lines[1:]] if cut > 0 else lines


def _end_of_error(line: str) -> int:
    """Where a question starts that was typed straight after an error in free text. 0 if there is none."""
    if len(line) > 2 * _MESSAGE or not (_RECORD.match(line) or _RAISED.match(line)):
        return 0
    opening = _RAISED.match(line) or _PREAMBLE.match(line)
    message = opening.end() if opening else 0
    if not (fault := _FAULT.search(line, message) or _FAULT.search(line)):
        return 0
    start = max(fault.end(), message + 2)
    found = _CLAUSE.search(line, start) or _OPENS.search(line, start)
    if not found or not _has_subject(tail := line[found.start() :]):
        return 0
    error = line[message : found.start()].strip()
    changes_script = error.isascii() and " " in error and not error.endswith((":", "-", ","))
    # With none of these signs, the error's own message goes on.
    return found.start() if changes_script or _ASKS.search(tail) or _SPOKEN.search(tail) else 0


def _unglued(line: str) -> list[str]:
    cuts = [match.start() for match in _GLUED.finditer(line)]
    if not cuts and len(line) > _MESSAGE and (blob := _BLOB.search(line)):
        cuts = sorted([blob.start(), max(map(line.rfind, "}]>")) + 1])
    return [line[start:end] for start, end in zip([0, *cuts], [*cuts, len(line)], strict=True)]


def _opening(line: str) -> str:
    return line[:_OPENING].translate(_DIGITS)


def _kind(line: str, lines_alike: int) -> _Kind:
    if lines_alike > 2 or _RECORD.match(line):
        return _Kind.RECORD
    if len(line) <= _MESSAGE and _ASKS.search(line) and not line.endswith(('",', "}", ">", ";")):
        return _Kind.PROSE
    dense = len(line) > _LINE and len(_SYMBOL.findall(line)) * 10 > len(line)
    return _Kind.DATA if dense or _DATA.match(line) else _Kind.PROSE


def _question(lines: list[str], kinds: list[_Kind]) -> tuple[str, bool]:
    """What stands before and after the log, and whether a person surely wrote it."""
    before, after = (len([*takewhile(lambda kind: kind is _Kind.PROSE, side)]) for side in (kinds, kinds[::-1]))
    lead, tail = "\n".join(lines[:before]), "\n".join(lines[len(lines) - after :])
    lead, tail = (text if _has_subject(text) else "" for text in (lead, tail))
    if _ASKS.search(tail) or (not lead and not tail.isascii()):
        return f"{lead}\n{tail}".strip(), True
    if lead:
        return lead, bool(_ASKS.search(lead)) or not lead.isascii()
    if not after and _has_subject(glued := _glued_tail(lines[-1])):
        return glued, bool(_ASKS.search(glued))
    within = (line for line, kind in zip(lines, kinds, strict=True) if kind is _Kind.PROSE and _ASKS.search(line))
    if asked := "\n".join(filter(_has_subject, within)):
        return asked, True
    if tail or len(lines) < 2:
        return tail, False
    for edge, inner in ((0, 1), (-1, -2)):
        beside_log = kinds[inner] is _Kind.RECORD or len(lines[inner]) > _MESSAGE
        if kinds[edge] is _Kind.DATA and beside_log and _is_quoted(lines[edge]):
            return lines[edge], False
    return "", False


def _has_subject(text: str) -> bool:
    return sum(len(phrase) for phrase in subject_phrases(text[:_MESSAGE])) > 1 or len(text) > _MESSAGE


def _is_quoted(line: str) -> bool:
    return len(line) <= _MESSAGE and bool(_FAULT.search(line) or _UNSPACED.search(line) or line.count(" ") > 5)


def _glued_tail(line: str) -> str:
    """What a person typed on the last line of a log, after the end of its record."""
    *record, tail = _RECORD_END.split(line[-_MESSAGE:])
    if record and not line.removesuffix(tail).endswith("]"):
        return tail.strip()
    # A bracket may close the level or the thread, and then the record's own message follows it.
    if line.startswith("]"):
        return line[1:].strip()
    tail = tail.rpartition(" ")[2] if _UNSPACED.search(tail) else tail.rpartition(" - ")[2]
    return tail.strip() if _ASKS.search(tail) else ""


def _faults(lines: list[str]) -> tuple[str, ...]:
    """The distinct messages that report an error; failing that, those that may."""
    entries = [entry for line in lines for entry in _FIELDS.split(line)]
    for sign in (_FAULT, _SUSPECT, _UNSPACED):
        messages: dict[str, str] = {}
        for index, entry in enumerate(entries):
            if (found := sign.search(entry)) and not entry.startswith(("at ", 'file "')):
                # In a payload with one field a line, the message follows its code.
                whole = (
                    " ".join(entries[index : index + 3]) if entry.startswith(('"', "<")) and "code" in entry else entry
                )
                start = max(found.start() - _LINE, 0)
                message = _PREAMBLE.sub(" ", whole[start : start + _MESSAGE]).strip()
                messages.setdefault("".join(unit for unit in units(message) if unit.isalpha()), message)
        messages.pop("", None)
        if distinct := list(messages.values()):
            # A log ends with what made someone copy it, and a stack trace with its root cause.
            half = _MOST_FAULTS // 2
            return tuple(distinct[:half] + distinct[half:][-half:])
    return ()
