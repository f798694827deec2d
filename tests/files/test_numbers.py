import pytest

from rulebound.files.numbers import parse_amount

AMOUNTS = {
    "1250.00": [
        "1250.00",
        "1,250.00",
        "1 250,00",
        "1\u202f250,00",
        "1.250,00",
        "1'250.00",
        "１，２５０．００",
        "1250,00",
    ],
    "35.70": ["¥35.70", "￥ 35.70", "US$35.70", "35,70 €", "35.70元", " +35.70 ", "035.70"],
    "-5.00": ["-5.00", "−5.00", "(5.00)", "5.00-", "-$5.00", "$-5.00", "($5.00)"],
    "1250000": ["1,250,000", "1.250.000", "1 250 000", "12,50,000"],
    "1.250": ["1.250", "$1.250"],
    "0.250": ["0,250", ".250"],
    "1250": ["1 250"],
}


@pytest.mark.parametrize(("plain", "typed"), [(plain, typed) for plain in AMOUNTS for typed in AMOUNTS[plain]])
def test_amounts(plain, typed):
    assert parse_amount(typed) == plain


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1,250", "could mean 1250 or 1.250"),
        ("1.250 €", "could mean 1250 or 1.250"),
        (" ", "empty"),
        ("1.25E+11", "scientific"),
        *((typed, "unusual places") for typed in ("1,25,0", "1.2.3", "12 5", "1,250.000,00", ".")),
        *((typed, "not an amount") for typed in ("NaN", "5%", "--5", "(-5)", "5²", "12 kg", "1_000", "1万")),
    ],
)
def test_refusals_give_the_cause(typed, cause):
    with pytest.raises(ValueError, match=cause):
        parse_amount(typed)
