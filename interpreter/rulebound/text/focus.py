"""Telling what a person wrote from what they pasted, by the shape of the lines."""

import re
from dataclasses import dataclass

_SHORT = 240
_MACHINE = re.compile(r"\s*(?:[\[{}<\"]|\d\d|at \S+\(|caused by|traceback|[\w.$-]+(?:=|: ))")
_FAULT = re.compile("error|exception|fail|错误|失败|异常")


@dataclass(frozen=True, slots=True)
class Focus:
    question: str
    faults: tuple[str, ...] = ()


def find_focus(normalised: str) -> Focus:
    if len(normalised) <= _SHORT:
        return Focus(normalised)
    lines = list(dict.fromkeys(normalised.splitlines()))
    question = "\n".join(line for line in lines if not _MACHINE.match(line))
    faults = [line for line in lines if _MACHINE.match(line) and _FAULT.search(line)]
    return Focus(question, tuple(faults[:8])) if question or faults else Focus(normalised)
