import pytest

from rulebound.files.numbers import parse_amount, split_currency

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


@pytest.mark.parametrize(
    ("typed", "amount", "signs"),
    [
        ("12.50", "12.50", []),
        ("￥1,250.00", "1250.00", ["¥"]),
        ("USD 12.50", "12.50", ["USD"]),
        ("12,50 EUR", "12.50", ["EUR"]),
        ("HK$12", "12", ["HK$"]),
        ("RMB¥12", "12", ["RMB", "¥"]),
        ("$12 €", "12", ["$", "€"]),
    ],
)
def test_every_currency_sign_and_code_is_kept(typed, amount, signs):
    rest, found = split_currency(typed)
    assert (parse_amount(rest), found) == (amount, signs)


@pytest.mark.parametrize("typed", ["1.250 EUR", "12 USD 50", "12k", "12万元", "USD"])
def test_a_currency_hides_no_doubtful_amount(typed):
    with pytest.raises(ValueError, match=r"could mean|not an amount"):
        parse_amount(split_currency(typed)[0])
