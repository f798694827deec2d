"""Reads the cells of one column as people write them: `> 500`, `100..200`, `≤ 10%`, `hotel, meal`.

A cell that could mean two things raises ValueError, with the cause and the fix.
"""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from rulebound.authoring.importing.decisions.model import Bound, Choice, Kind, Span, Test, joined, span_for
from rulebound.authoring.importing.decisions.words import after_prefix, any_of, comparison_in, folded, is_word, words
from rulebound.files.cell_text import EXACT_DIGITS
from rulebound.files.numbers import parse_amount

_DATE = re.compile(r"(\d{4})[-/.年](\d{1,2})[-/.月](\d{1,2})日?")
_QUANTITY = re.compile(
    r"(?P<minus>[-−]?) ?(?P<before>[a-z]{0,3}[$¥£€₹₩₽₺₫₪₱฿]|[a-z]{3})? ?(?P<digits>-?[.,]?\d(?:[\d.,' ]*\d)?)"
    r" ?(?P<after>[%$¥£€₹₩₽₺₫₪₱฿]|[^\W\d_]{1,12}(?: [a-z]{3})?)?"
)
_INTERVAL = re.compile(r"(?P<open>[\[(\]])(?P<low>.+?)(?:\.\.|, |;|,(?!\d{3}\b))(?P<high>.+)(?P<close>[\])\[])")
_BETWEEN = re.compile(r"(?P<low>[^<≤]+)(?P<first><=?|≤) ?[^\W\d][\w ]*(?P<second><=?|≤)(?P<high>.+)")
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2},\d{3}")
_POINT_AND_THREE = re.compile(r"-?[1-9]\d{0,2}\.\d{3}")
_DECIMAL_COMMA = re.compile(r"€|\d\.\d{3},\d|(?<![\d,])\d+,\d\d(?![\d,])")
_SYMBOLS = re.compile(r"\A[<>≤≥⩽⩾≦≧](?!>)|\d ?\.\.")
_QUOTED = r'"[^"]*"|“[^”]*”'


def is_blank(text: str) -> bool:
    return is_word(text, "nothing", "any")


def has_decimal_commas(texts: Collection[str]) -> bool:
    return any(_DECIMAL_COMMA.search(text) for text in texts)


@dataclass
class Numbers:
    """Reads the numbers of one column, which must agree on their unit."""

    decimal_commas: bool = False
    """Whether the sheet writes 4,60 anywhere, so that 1,000 and 1.000 are both in doubt."""
    unit: str | None = None
    """`date`, `%`, a currency or a word; empty for bare numbers."""
    has_bare_zero: bool = False
    """A bare 0 goes with any unit, but not with dates."""

    def test(self, text: str) -> Test:
        text = folded(text).removeprefix("==").strip()
        rest = after_prefix(text, [*words()["not"], *words()["notIfNamed"]])
        if rest and not self._is_comparison(text):
            return Choice(self._listed(rest), negated=True)
        span = self._span(text)
        if span is None:
            return Choice(self._listed(text.removeprefix("=")))
        if span.is_empty:
            raise ValueError(f"no number lies in `{text}`: write the lower bound first")
        return span

    def number(self, text: str) -> Decimal:
        text = folded(text)
        day = _DATE.fullmatch(text)
        if day:
            if self.has_bare_zero:
                self._agree("", text)
            self._agree("date", text)
            return Decimal(date(*map(int, day.groups())).toordinal())
        found = _QUANTITY.fullmatch(text)
        if not found or _is_unknown_word(found["before"] or ""):
            raise ValueError(f"`{text}` is no number, comparison or range: write it like `> 500` or `100..200`")
        number = Decimal(self._digits(found["digits"]))
        after = found["after"] or ""
        multiple = next((each for each in words()["multiples"] if after_prefix(after, [each]) is not None), "")
        unit = found["before"] or after.removeprefix(multiple).strip()
        if number or unit or self.unit == "date":
            self._agree(words()["sameCurrency"].get(unit, unit.removesuffix("s")), text)
        else:
            self.has_bare_zero = True
        number *= int(words()["multiples"].get(multiple, 1))
        if unit == "%":
            number = number.scaleb(-2)
        if len(number.normalize().as_tuple().digits) > EXACT_DIGITS or abs(number) >= 10**EXACT_DIGITS:
            raise ValueError(f"`{text}` has more than {EXACT_DIGITS} digits: round it")
        return -number if found["minus"] else number

    def _is_comparison(self, text: str) -> bool:
        return not text.startswith("<>") and comparison_in(text, "before", "after") is not None

    def _agree(self, unit: str, text: str) -> None:
        """A bare number goes with any unit but these two: beside `10%`, is `15` 15% or 1500%?"""
        units = {self.unit, unit} - {None}
        if len(units - {""}) > 1 or (len(units) > 1 and units & {"%", "date"}):
            other = {"": "bare numbers", "date": "dates"}.get(self.unit or "", f"`{self.unit}`")
            raise ValueError(f"`{text}` stands in a column of {other}: write all its cells in one unit")
        self.unit = self.unit or unit

    def _digits(self, digits: str) -> str:
        if _THOUSANDS.fullmatch(digits) and not self.decimal_commas:
            return digits.replace(",", "")
        if _POINT_AND_THREE.fullmatch(digits) and (self.decimal_commas or digits.endswith("00")):
            whole, decimal = digits.replace(".", ""), f"{digits}0"
            raise ValueError(f"`{digits}` could mean {whole} or {decimal}: write whichever is meant")
        return parse_amount(digits)

    def _listed(self, text: str) -> tuple[Decimal, ...]:
        """A comma with no space after it is part of a number, unless the text is then none."""
        parts = re.split(r", |[;、|]| or |或", text.strip("() "))
        if len(parts) == 1 and re.fullmatch(r"\d+(?:,\d{1,2}){2,}|\d{4,}(?:,\d{4,})+", parts[0]):
            parts = parts[0].split(",")
        return tuple(self.number(part) for part in parts)

    def _span(self, text: str) -> Span | None:
        interval = _INTERVAL.fullmatch(text)
        if interval:
            return self._range(interval["low"], interval["high"], interval["open"] == "[", interval["close"] == "]")
        between = _BETWEEN.fullmatch(text)
        if between:
            return self._range(between["low"], between["high"], between["first"] != "<", between["second"] != "<")
        for separator in re.finditer(f"{any_of('and')}|{any_of('range')}| (?=[<≤])", text):
            span = self._two_sided(text[: separator.start()].strip(), text[separator.end() :].strip(), separator[0])
            if span:
                return span
        compared = comparison_in(text, "before", "after")
        return compared and span_for(compared[0], self.number(compared[1]))

    def _two_sided(self, left: str, right: str, separator: str) -> Span | None:
        """None unless each side of the separator is a bound."""
        is_range = separator in words()["range"] and (separator != " and " or left.startswith("between"))
        left = after_prefix(left, words()["rangeStart"]) or left
        first = comparison_in(left, "before", "after") or (">=" * is_range, left)
        second = comparison_in(right, "before", "after") or ("<=" * is_range, right)
        if not (first[0] and second[0] and _is_quantity(first[1]) and _is_quantity(second[1])):
            return None
        low = _with_unit_of(first[1], second[1])
        span = joined(span_for(first[0], self.number(low)), span_for(second[0], self.number(second[1])))
        return span if isinstance(span, Span) else None

    def _range(self, low: str, high: str, has_low: bool, has_high: bool) -> Span:
        low, high = low.strip(), high.strip()
        return Span(Bound(self.number(_with_unit_of(low, high)), has_low), Bound(self.number(high), has_high))


def _is_unknown_word(before: str) -> bool:
    """Letters before a number may be a comparison in another language, which must not pass for a currency."""
    return before.isalpha() and not is_word(before, "currencyCodes")


def _is_quantity(text: str) -> bool:
    return bool(_DATE.fullmatch(text) or _QUANTITY.fullmatch(text))


def _with_unit_of(low: str, high: str) -> str:
    """In `5-10%` and `1-2万`, what ends the range counts for both its numbers. In `500-2k` it does not."""
    start, end = _QUANTITY.fullmatch(low), _QUANTITY.fullmatch(high)
    if not start or not end or start["after"] or not end["after"]:
        return low
    with suppress(ArithmeticError):
        if end["after"] == "%" or Decimal(start["digits"]) <= Decimal(end["digits"]):
            return low + end["after"]
    return low


def compares(text: str) -> bool:
    """Whether the cell can only be a comparison or a range."""
    return _SYMBOLS.search(folded(text)) is not None


def kind_of(texts: Sequence[str]) -> Kind:
    """What a column of conditions is about. One with dates counts as numbers until they are read."""
    filled = [text for text in texts if not is_blank(text) and not is_word(text, "other")]
    if filled and all(is_word(text, "yes", "no") for text in filled):
        return "flag"
    if any(map(compares, filled)):
        return "number"
    tests = [numeric_test(text) for text in filled]
    spans = [test for test in tests if isinstance(test, Span)]
    # Codes such as `010`, and names such as `3 star`, are text.
    is_plain = not any(re.search(r"(?<![\d.,])0\d|[^\W\d]", text) for text in filled)
    is_numeric = bool(filled) and all(tests) and is_plain
    return "number" if is_numeric or 2 * len(spans) >= len(filled) > 0 else "text"


def numeric_test(text: str) -> Test | None:
    try:
        return Numbers().test(text)
    except ValueError:
        return None


def doubtful_amounts(texts: Sequence[str]) -> list[str]:
    """Numbers with a word that no comparison in their column has, and that may be a comparison itself."""
    tests = {text: numeric_test(text) for text in texts}
    known = " ".join([*(folded(text) for text in texts if isinstance(tests[text], Span)), *words()["currencyCodes"]])
    known += " ".join([*words()["multiples"], *words()["sameCurrency"]])
    exact = [(text, _QUANTITY.fullmatch(folded(text))) for text in texts if isinstance(tests[text], Choice)]
    return [
        text
        for text, found in exact
        if found and (found["after"] or "").isalpha() and found["after"].removesuffix("s") not in known
    ]


def flag_test(text: str) -> Choice:
    return Choice((is_word(text, "yes"),))


def named_values(texts: Sequence[str]) -> list[str]:
    """Every value that a column of texts names."""
    filled = [text for text in texts if not is_blank(text) and not is_word(text, "other")]
    plain = [text for text in filled if _after_not(text, "not") is None and _after_not(text, "notIfNamed") is None]
    return list(dict.fromkeys(value for text in plain for value in _listed_values(text)))


def look_alikes(texts: Sequence[str]) -> list[tuple[str, str, str]]:
    """Each cell with a value that only its spaces, its full stop or the form of its letters tell from an earlier one.

    With the cell come that value and the earlier one.
    """
    first_written: dict[str, str] = {}
    found = []
    for text in dict.fromkeys(texts):
        for value in named_values([text]):
            earlier = first_written.setdefault(folded(value).replace(" ", "").rstrip(".。"), value)
            if earlier != value:
                found.append((text, value, earlier))
    return found


def text_test(text: str, named: Sequence[str]) -> Choice | None:
    if is_word(text, "other"):
        return Choice(tuple(named), negated=True) if named else None
    rest = _after_not(text, "not")
    if rest:
        return Choice(_values(rest), negated=True)
    rest = _after_not(text, "notIfNamed")
    if rest and (set(_values(rest)) <= set(named) or rest.startswith("(")):
        return Choice(_values(rest), negated=True)
    if rest and " " in text.removesuffix(rest):
        raise ValueError(f'`{text}` could be a value, or anything but `{rest}`: write `"{text}"` or `<> {rest}`')
    return Choice(_values(text))


def _after_not(text: str, list_name: str) -> str | None:
    return after_prefix(re.sub(r"(?i)\Anot\(", "not (", text.strip()), words()[list_name])


def _values(text: str) -> tuple[str, ...]:
    values = _listed_values(text)
    if not values:
        raise ValueError(f"`{text}` names no value: leave the cell blank for any")
    return values


def _listed_values(text: str) -> tuple[str, ...]:
    text = text.strip().removeprefix("=").replace("，", ",").replace("；", ";")
    if text.startswith("(") and text.endswith(")"):
        text = text[1:-1]
    parts = re.findall(rf"\s*({_QUOTED}|(?:(?!{any_of('or')}).)+)(?:{any_of('or')}|\s*\Z)", text, re.IGNORECASE)
    return tuple(dict.fromkeys(filter(None, (part.strip().strip('"“”').strip().lower() for part in parts))))
