"""Reading a sheet: its layout, its headings and its cells."""

import io

import openpyxl
import pytest

from rulebound.authoring.importing.decisions.reading import is_decision_table, read_decisions
from rulebound.diagnostics import InputError
from rulebound.files.decoding import Upload
from tests.authoring.importing.sheets import SHEET, column, conditions, table, upload

CLEAN = ["Category = hotel; Amount ≤ 180", "Category = hotel; Amount > 180", "Category = meal; Amount < 60", ""]


@pytest.mark.parametrize(
    ("meant", "cells"),
    [
        (
            "X > 1000",
            ["> 1000", ">$1,000", "＞ 1 000", "over 1k", "more than USD 1,000.00", "超过1000元", "1000（不含）以上"],
        ),
        ("X ≥ 500", [">=500", "≥ 500", "=> 500", "500+", "500 or more", "at least €500", "500元及以上", "大于等于500"]),
        ("X ≤ 4.6", ["≤4.60", "up to 4,60 €", "4.6 or less", "no more than 4.6 km", "不超过4.6", "4.6以内"]),
        ("100 ≤ X ≤ 200", ["100..200", "100 - 200", "$100–$200", "between 100 and 200", "[100..200]", "100至200"]),
        (
            "100 < X ≤ 200",
            ["(100..200]", "(100, 200]", "> 100 and <= 200", ">100, ≤200", ">100 <=200", "100 < x ≤ 200"],
        ),
        ("-5 ≤ X ≤ -1", ["-5..-1", "-5 to -1"]),
        ("5% ≤ X ≤ 12.5%", ["5%..12.5%", "5-12.5%"]),
        ("10000 ≤ X ≤ 20000", ["1-2万", "10000~2万", "10,000-20,000"]),
        ("X ≥ 2026-04-01", [">= 2026-04-01", "from 2026/4/1"]),
        ("2026-01-01 ≤ X ≤ 2026-03-31", ["2026-01-01..2026-03-31", "2026-01-01 - 2026-03-31"]),
        ("X = 1, 2, 3", ["1, 2, 3", "1,2,3"]),
        (
            "X = hotel, meal",
            ["hotel, meal", "Hotel;MEAL", "hotel or meal", "hotel、meal", '"hotel", "meal"', "hotel\nmeal"],
        ),
        ("X ≠ hotel, meal", ["<> hotel, meal", "not(hotel, meal)", "except hotel, meal"]),
        ("X = 010", ["010"]),
        ("X = overtime", ["Overtime"]),
        ("X = 非洲", ["非洲"]),
        ("X = no", ["No", "false", "否"]),
    ],
)
def test_cells_as_people_write_them(meant, cells):
    assert {cell: conditions(table(column(cell)))[0] for cell in cells} == dict.fromkeys(cells, meant)


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        (["> 5", "about 7"], "cell A3 .* no number"),
        (["> 5", "> 5.000"], "cell A3 .* could mean 5000"),
        (["> 4,60", "> 1,000"], "cell A3 .* could mean 1000"),
        (["> $5", "> £7"], r"cell A3 .* column of `\$`"),
        (["> 10%", "> 15"], "cell A3 .* column of `%`"),
        (["> 5", "2026-01-05"], "cell A3 .* column of bare numbers"),
        (["0", "> 2026-01-05"], "cell A3 .* column of bare numbers"),
        (["> 2026-01-05", "0"], "cell A3 .* column of dates"),
        (["> 9999-12-31"], "cell A2 leaves no day"),
        (["> 2026-01-05 and < 2026-01-06"], "cell A2 leaves no day"),
        (["> 5", "bis 500"], "cell A3 .* no number"),
        (["200..100"], "cell A2 .* no number lies in"),
        (["done", "not started"], "cell A3 .* could be a value"),
        (["done", "="], "cell A3 .* `=` names no value"),
        (["done", ","], "cell A3 .* `,` names no value"),
        (["done", "not ()"], "cell A3 .* names no value"),
    ],
)
def test_a_cell_in_doubt_is_refused_by_name(cells, cause):
    with pytest.raises(InputError, match=cause):
        table(column(*cells))


def workbook():
    book = openpyxl.Workbook()
    rows = [
        ["Expenses"],
        ["Owner:", "Finance"],
        [],
        ["#", "Conditions", None, "Outcome", "Comment"],
        [None, "Category", "Amount", "Pay?"],
        [1, "Hotel", 180, "approve"],
        [2, None, "> $180", "review"],
        [3, "Meal", "under 60", "approve"],
        [4, "Anything else", None, "reject"],
        [],
        ["* With tax"],
    ]
    for row in rows:
        book.active.append(row)
    book.active["C6"].number_format = '"≤ $"0'
    for cells in ("A1:E1", "B4:C4", "B6:B7", "B9:C9", "E4:E5"):
        book.active.merge_cells(cells)
    book.create_sheet("Versions").append(["Version", "Date"])
    stream = io.BytesIO()
    book.save(stream)
    return Upload("t.xlsx", stream.getvalue())


@pytest.mark.parametrize(
    "text",
    [
        SHEET,
        "Policy 2026\n\n" + SHEET.replace(",", ";").replace(";;reject", "any;-;reject") + "\nSee the handbook\n",
        "When,,Then,\n" + SHEET.replace("Decision", "Pay"),
        SHEET.replace("Decision", "Pay"),
        SHEET.replace("Category,Amount,Decision", "if Category,if Amount,then Pay"),
        "```\n" + SHEET + "```",
        "Category,Amount over,Amount,Decision\nhotel,,≤180,approve\nhotel,180,,review\nmeal,,<60,approve\n,,,reject",
        workbook(),
        "Decision,Category,Amount\napprove,hotel,<=180\nreview,hotel,>180\napprove,meal,<60\nreject,,",
    ],
    ids=range(9),
)
def test_every_way_of_laying_it_out_gives_the_same_table(text):
    read = table(text)
    assert conditions(read) == CLEAN
    assert [list(rule.outcome.values()) for rule in read.rules] == [["approve"], ["review"], ["approve"], ["reject"]]


def test_headings_may_give_the_bounds_but_not_to_cells_that_compare():
    read = table("Amount,,Over budget,Decision\nFrom,To,,\n0,500,< 5%,a\n501,,10%,b")
    assert conditions(read) == ["0 ≤ Amount ≤ 500; Over budget < 5%", "Amount ≥ 501; Over budget = 10%"]


@pytest.mark.parametrize(
    ("text", "outcomes", "doubt"),
    [
        ("Value,Tier,Discount\n< 5,basic,0%\nAny,gold,10%", ["discount"], "`Discount` is taken for the first"),
        ("Country,Tier,Hours,Team\nUS,gold,4,a\n,,24,b", ["hours", "team"], "`Hours` is taken for the first"),
        ("金额,是否需要审批,审批人\n≤600,否,\n>600,是,经理", ["是否需要审批", "审批人"], ""),
        ("Days,Decision\n1 day,a\n2-5 days,b", ["decision"], ""),
        ("Amount,Decision\n500 aufwärts,a\n< 500,b", ["decision"], "cell A2 is read as that very number"),
        ("From account,Decision\n4010,a", ["decision"], "cell A1 makes each number below it a bound"),
        ("Zone,Decision\nhome,a\nHome.,b", ["decision"], "cell A3 has “home.”, which is not the same value as “home”"),
        ('Zone,Decision\nEU,a\n"UK, ＥＵ",b', ["decision"], "cell A3 has “ｅｕ”, which is not the same value"),
        ("Site,Decision\nCafé,a\nCafe\u0301,b", ["decision"], "cell A3 has “cafe\u0301”, which is not the same"),
        ("部门,审批人\n市场部,经理\n市场 部,总监", ["审批人"], "cell A3 has “市场 部”, which is not the same"),
        ("Grade,Decision\nA,a\nA+,b\nA-,c\n1.5,d\n15,e\n a ,f", ["decision"], ""),
    ],
)
def test_what_had_to_be_guessed_is_said(text, outcomes, doubt):
    reading = read_decisions(upload(text), {})
    assert [each.field for each in table(text).outcomes] == outcomes
    assert [doubt in warning.message for warning in reading.warnings] == [True] * bool(doubt)


def test_roles_can_be_stated_and_an_faq_is_no_decision_table():
    read = table("Limit,Grade,Why\n180,junior,Agreed", "outcome=Limit", "condition=Grade", "note=Why")
    assert (conditions(read), read.rules[0].outcome, read.rules[0].note) == (
        ["Grade = junior"],
        {"limit": 180},
        "Agreed",
    )
    assert is_decision_table(upload("category,amount,message\nhotel,> 5,Too much"), {}, None)
    for text in ("question,answer,action\nHow long?,3-5 days,x", "text,intent\n> 5 items?,bulk\nhi,greet\nyo,greet"):
        assert not is_decision_table(upload(text), {}, None)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SHEET.replace("review", ""), "cell C3 is blank"),
        ("Zone,Decision\nother,a\n,b", "no row has both a condition and an outcome"),
        (SHEET.replace("review", "#REF!"), "cell C3 holds the error #REF!"),
        ('Grade,Limit,Result\na,1,"1.200,50"\nb,2,2.500', "cell C3 .* could mean 2500"),
        (SHEET.replace("meal,< 60,approve,", "meal,taxi,< 60,approve,x"), "cell E4 is under no heading"),
    ],
)
def test_a_row_that_is_unfinished_or_shifted_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        table(text)


LIMITS = "Category,Nights,Outcome\nhotel,<= 3,500\nhotel,> 3,900\nmeal,,60\n"


@pytest.mark.parametrize(
    "last",
    [
        "Total,,1460",
        "Grand total:,3 rules,1460",
        ",合计（元）,1460",
        "Notes,,Limits are per trip",
        "注1：含税,,财务部",
        ",,Note: ask finance",
        "* per person,,2026",
        "Prepared by,Finance,2026-01-05",
    ],
)
def test_a_total_or_a_note_below_the_rules_is_left_out_with_a_warning(last):
    read = read_decisions(upload(LIMITS + last), {})
    assert read.table == table(LIMITS)
    [warning] = read.warnings
    assert warning.line == 5
    assert "is taken for a remark" in warning.message


def test_a_subtotal_between_rules_is_left_out():
    read = read_decisions(upload(LIMITS.replace("meal", "小计,,1400\nmeal")), {})
    assert conditions(read.table) == conditions(table(LIMITS))
    assert "cell A4 is taken for a remark" in read.warnings[0].message


@pytest.mark.parametrize("last", ["Total,,write off", "Total,> 500,9"])
def test_a_rule_about_a_value_called_total_stays_and_is_named(last):
    read = read_decisions(upload(f"Loss,Amount,Decision\nPartial,< 500,repair\nMinor,,waive\n{last}"), {})
    assert len(read.table.rules) == 3
    assert "cell A4 starts a row that is read as a rule" in read.warnings[0].message
