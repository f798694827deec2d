"""Reads an amount as people and spreadsheets write it."""

from __future__ import annotations

import re

_PLAIN = r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?"
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans("−–’￥￡", "--'¥£")
_CURRENCY = r"(?:[A-Z]{0,2}\$|[A-Z]{0,2}¥|[£€₹₩₽₺₫₪₱฿元])"
_CODE = r"(?<![A-Za-z])[A-Z]{3}(?![A-Za-z])"
_DIGITS = r"(?P<digits>[0-9.,](?:[0-9.,' ]*[0-9])?)"
_AMOUNT = rf"(?P<a>[-+]?) ?{_CURRENCY}? ?(?P<b>[-+]?) ?{_DIGITS} ?(?P<c>-?) ?{_CURRENCY}?"
# Thousands, or the Indian grouping of hundreds of thousands.
_GROUPED = r"[1-9][0-9]{0,2}([.,' ])[0-9]{3}(?:\1[0-9]{3})*|[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}"


def parse_amount(text: str) -> str:
    """The amount as a plain decimal, such as `1250.00`, with its decimal places kept.

    Raises ValueError, with the cause and the fix, for what is not an amount or could be read in two ways.
    """
    if re.fullmatch(_PLAIN, text):
        return text
    typed = " ".join(text.translate(_NARROW).split())
    if not typed:
        raise ValueError("the amount is empty")
    shown = typed[:40]
    if re.fullmatch(r"[-+]?[0-9.,]+[eE][-+]?[0-9]+", typed):
        raise ValueError(f"`{shown}` is in scientific notation, and may have lost digits: write it out in full")
    in_brackets = typed[0] + typed[-1] == "()"
    found = re.fullmatch(_AMOUNT, typed[1:-1].strip() if in_brackets else typed)
    signs = ""
    if found:
        signs = found["a"] + found["b"] + found["c"] + "-" * in_brackets
    if not found or len(signs) > 1:
        raise ValueError(f"`{shown}` is not an amount: write it in digits, such as 1250.00")
    digits = found["digits"]
    # Where the euro is used, a point often groups thousands.
    if re.fullmatch(r"[1-9][0-9]{0,2}[.,][0-9]{3}", digits) and ("," in digits or "€" in typed):
        whole, decimal = re.sub("[.,]", "", digits), digits.replace(",", ".")
        raise ValueError(f"`{shown}` could mean {whole} or {decimal}: write {whole} or {decimal}, whichever is meant")
    plain = _without_grouping(digits)
    if plain is None:
        raise ValueError(f"`{shown}` has separators in unusual places: write it without them, such as 1250.00")
    if signs == "-":
        return "-" + plain
    return plain


def split_currency(text: str) -> tuple[str, list[str]]:
    """An amount as `parse_amount` takes it, and each currency sign or code that was typed with it."""
    if re.fullmatch(_PLAIN, text):
        return text, []
    typed = text.translate(_NARROW).strip()
    signs = re.findall(f"{_CODE}|{_CURRENCY}", typed)
    if "€" not in signs:
        # The sign tells `parse_amount` that a point may group thousands.
        typed = typed.replace("EUR", "€")
    return re.sub(f"^{_CODE}|{_CODE}$", "", typed).strip() or text, signs


def _without_grouping(digits: str) -> str | None:
    whole, fraction = digits, ""
    found = re.fullmatch(r"(.*)([.,])([0-9]+)", digits)
    if found and found[2] not in found[1]:
        whole, fraction = found[1] or "0", "." + found[3]
    if not whole.isdigit() and not re.fullmatch(_GROUPED, whole):
        return None
    return (re.sub("[^0-9]", "", whole).lstrip("0") or "0") + fraction
