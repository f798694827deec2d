"""The text of a workbook's cell: as it is stored, with its unit, or as the sheet shows it."""

import datetime
import re
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache
from typing import Any

from rulebound.files.numbers import split_currency

EXACT_DIGITS = 15

_ESCAPE = re.compile("_x(?![dD][89a-fA-F])([0-9a-fA-F]{4})_")
# The parts of a number format. Colours, conditions and padding match too, and show nothing.
_FORMAT_PART = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].'
    r"|(?P<digits>[#0?][#0?,.]*|General|@)|(?P<sign>.)"
)


class MoneyText(str):
    """The digits of a cell that is formatted as money. A spreadsheet moves a typed `$` into the format."""

    with_currency: str


def stored_text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, str):
        return _ESCAPE.sub(lambda found: chr(int(found[1], 16)), value)
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        digits = format(_exact(value), "f")
        shape = cell.number_format or ""
        if _currency_signs(shape):
            return _money_text(digits, _currency_signs(shape))
        if shape.strip("0"):
            return digits
        return digits.zfill(len(shape))
    if isinstance(value, datetime.datetime):
        return value.isoformat().removesuffix("T00:00:00")
    return str(value)


def text_with_unit(cell: Any) -> str:
    """Every digit that is stored, between the signs that the sheet shows: `12.5%`, `$500`, `> 30`."""
    return _number_text(cell, rounded=False) or stored_text(cell)


def shown_text(cell: Any) -> str:
    """What a reader of the sheet sees. A date is written year first, since its look depends on the reader's system."""
    value = cell.value
    if isinstance(value, datetime.time | datetime.timedelta) and "s" not in cell.number_format:
        return _hours_and_minutes(value)
    return _number_text(cell, rounded=True) or stored_text(cell)


@lru_cache(maxsize=256)
def _currency_signs(shape: str) -> str:
    parts = _FORMAT_PART.finditer(shape.partition(";")[0])
    shown = "".join(part[part.lastgroup] for part in parts if part.lastgroup)
    return " ".join(split_currency(shown)[1])


def _money_text(digits: str, signs: str) -> MoneyText:
    text = MoneyText(digits)
    # A fourth decimal, so that no one takes the point in €1.125 for a separator of thousands.
    padding = "0" * (len(digits.partition(".")[2]) == 3)
    text.with_currency = f"{signs} {digits}{padding}"
    return text


def _exact(value: float) -> Decimal:
    """Digits past those that Excel shows are the noise of binary arithmetic."""
    return Decimal(f"{value:.{EXACT_DIGITS}g}")


def _hours_and_minutes(value: datetime.time | datetime.timedelta) -> str:
    if isinstance(value, datetime.time):
        return f"{value.hour}:{value.minute:02}"
    hours, minutes = divmod(round(value.total_seconds() / 60), 60)
    return f"{hours}:{minutes:02}"


def _number_text(cell: Any, *, rounded: bool) -> str | None:
    """None for what is no number, and for a format that is more than one run of digits between signs."""
    if type(cell.value) not in (int, float) or abs(cell.value) >= 10**EXACT_DIGITS:
        return None
    parts = list(_FORMAT_PART.finditer((cell.number_format or "").partition(";")[0]))
    shapes = [part["digits"] for part in parts if part["digits"]]
    # A comma after the digits scales the number by a thousand.
    if len(shapes) != 1 or shapes[0].endswith(",") or (len(parts) == 1 and not shapes[0].strip("0")):
        return None
    number = _exact(cell.value)
    if any(part["sign"] == "%" for part in parts):
        number = number.scaleb(2)
    digits = format(abs(number), "f")
    if rounded and shapes[0] not in ("General", "@"):
        digits = _rounded(abs(number), shapes[0])
    texts = [digits if part["digits"] else part[part.lastgroup] for part in parts if part.lastgroup]
    return "-" * (number < 0) + "".join(texts).strip()


def _rounded(number: Decimal, shape: str) -> str:
    whole, _, decimals = shape.partition(".")
    shown = number.quantize(Decimal(1).scaleb(-min(len(decimals), 12)), ROUND_HALF_UP)
    digits, _, fraction = format(shown, ",f" if "," in whole else "f").partition(".")
    fraction = fraction.rstrip("0").ljust(decimals.count("0"), "0")
    return f"{digits}.{fraction}".removesuffix(".")
