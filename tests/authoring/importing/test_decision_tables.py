import io
import operator
from itertools import product

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rulebound
from rulebound.authoring.importing import layout
from rulebound.authoring.importing.creating import create_pack
from rulebound.authoring.importing.decisions import grid
from rulebound.authoring.importing.decisions.coverage import Coverage
from rulebound.authoring.importing.decisions.findings import described, findings
from rulebound.authoring.importing.decisions.reading import is_decision_table, read_decisions
from rulebound.authoring.importing.decisions.updating import new_table
from rulebound.authoring.importing.finishing import finish
from rulebound.authoring.importing.sources import chosen_columns
from rulebound.authoring.importing.syncing import sync
from rulebound.core.engine.loop import Engine
from rulebound.diagnostics import InputError
from rulebound.files.decoding import Upload
from rulebound.host.packs import load_pack
from rulebound.releases.opening import locate

SHEET = """\
Category,Amount,Decision,Notes
hotel,<= 180,approve,Per night
hotel,> 180,review,
meal,< 60,approve,
,,reject,
"""
CLEAN = ["Category = hotel; Amount ≤ 180", "Category = hotel; Amount > 180", "Category = meal; Amount < 60", ""]


def upload(text):
    return text if isinstance(text, Upload) else Upload("t.csv", text.encode())


def table(text, *columns):
    assert is_decision_table(upload(text), chosen_columns(columns), None)
    return read_decisions(upload(text), chosen_columns(columns)).table


def conditions(read):
    return [described(rule.tests, read.inputs) for rule in read.rules]


def column(*cells):
    return "X,Decision\n" + "".join('"{}",a\n'.format(cell.replace('"', '""')) for cell in cells)


def reported(text):
    return "\n".join(problem.message for problem in findings(Coverage(table(text))))


def decide(files, **given):
    return Engine(load_pack(files)).execute(given).result["run"]


def files_for(text):
    rest = {"pack.yaml": layout.starter_files("sheet")["pack.yaml"]}
    return rest | new_table(read_decisions(upload(text), {})).files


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


@pytest.mark.parametrize(
    ("old", "new", "finding"),
    [
        ("> 180", ">= 180", "row 2 (A2, B2) and row 3 (A3, B3) overlap with different outcomes, and row 2 decides: "),
        ("> 180", "> 200", "a gap between B2 and B3 falls to the last row: Category = hotel; 180 < Amount ≤ 200"),
        ("<= 180", "< 180", "a gap between B2 and B3 falls to the last row: Category = hotel; Amount = 180"),
        ("meal,< 60", "hotel,< 60", "row 4 (A4, B4) can never decide, and is left out"),
        (",,reject,\n", "", "is missing at A5, B5"),
        (",,reject,\n", "", "a gap beside B4 goes to a person: Category = meal; Amount ≥ 60"),
    ],
)
def test_findings_name_their_cells(old, new, finding):
    assert finding in reported(SHEET.replace(old, new))
    assert reported(SHEET) == reported(SHEET.replace("> 180", ">= 180.01")) == ""


SIGNS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
ROWS = st.tuples(st.sets(st.sampled_from("pq")), st.sampled_from([None, *SIGNS]), st.sampled_from([10, 20, 30]))


@settings(max_examples=25)
@given(st.lists(ROWS, min_size=1, max_size=5))
def test_the_pack_decides_as_the_first_row_that_fits(rows):
    rows = [({"p"}, "<", 10), *rows]
    cells = [(";".join(kinds), f"{sign} {limit}" if sign else "") for kinds, sign, limit in rows]
    text = "kind,amount,decision\n" + "".join(f"{kind},{amount},r{at}\n" for at, (kind, amount) in enumerate(cells))
    engine, deciding = Engine(load_pack(files_for(text))), set()
    for kind, amount in product("pqz", range(5, 40, 5)):
        fitting = (
            at
            for at, (kinds, sign, limit) in enumerate(rows)
            if kind in (kinds or kind) and (not sign or SIGNS[sign](amount, limit))
        )
        first = next(fitting, None)
        deciding.add(first)
        run = engine.execute({"kind": kind, "amount": amount}).result["run"]
        assert (run["decision"], run["needsHuman"]) == ((None, True) if first is None else (f"r{first}", False))
    assert Coverage(table(text)).samples.keys() == deciding - {None}
    assert ("goes to a person:" in reported(text)) == (None in deciding)


def test_any_heading_gives_a_name_that_the_rules_allow():
    files = files_for("店舗,Amount,Decision,2nd approver\n代々木,> 5,a,Finance\n,,b,-")
    assert decide(files, 店舗="代々木", amount=6)["_2ndApprover"] == "Finance"


@pytest.mark.parametrize("open_end", ["<= 9999-12-31", ">= 0001-01-01", "0001-01-01..9999-12-31"])
def test_the_first_and_the_last_date_may_stand_for_no_bound(open_end):
    files = files_for(f"Date,Decision\n2026-01-05,a\n{open_end},b")
    assert decide(files, date="2026-01-06")["decision"] == "b"


def test_a_quoted_value_is_trimmed_as_inputs_are():
    assert decide(files_for(column('" hotel, spa "', "")), x="hotel, spa ")["decision"] == "a"
    assert conditions(table(column('" hotel "'))) == ["X = hotel"]


def test_a_retired_row_is_told_in_the_columns_that_it_had():
    update = sync(files_for("Due,Kind,Decision\n<= 0.5,x,a"), upload("Due,Decision\n>= 2026-01-05,b"))
    assert "Due ≤ 0.5; Kind = x" in [change.label for change in update.changes if change.kind == "retired"]


def test_a_chinese_sheet_keeps_its_names_and_its_texts_stay_text(cli, tmp_path):
    text = '费用类型,金额（元）,审批人,报销比例\n住宿,≤500,主管,100%\n"it\'s `x`\\",>500,{{ a }},80%\n'
    (tmp_path / "t.csv").write_bytes(text.encode("gbk"))
    (tmp_path / "in.csv").write_text("费用类型,金额（元）\n住宿,20\n", encoding="utf-8")
    assert cli("init", tmp_path / "p", "--from", tmp_path / "t.csv").status == 0
    assert cli("check", tmp_path / "p", "--strict").status == 0
    assert cli("run", tmp_path / "p", tmp_path / "in.csv").json["run"]["审批人"] == "主管"
    run = rulebound.load(tmp_path / "p").run({"费用类型": "it's `x`\\", "金额": "600"}).to_dict()["run"]
    assert (run["审批人"], run["报销比例"]) == ("{{ a }}", 0.8)


@pytest.fixture(scope="module")
def located(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sheet")
    (folder / "t.csv").write_text(SHEET)
    create_pack(folder / "pack", folder / "t.csv")
    return locate(folder / "pack")


@pytest.fixture
def tuned(located):
    gates = located.files["gates.yaml"].replace("mealAmountLimit: 60", "mealAmountLimit: 65  # Agreed in May.")
    own = "      - id: bribe\n        when: input.category == 'gift'\n        then: {decision: report}\n"
    return {**located.files, "gates.yaml": gates.replace("      - id: otherwise", own + "      - id: otherwise")}


def test_a_changed_number_changes_one_line_and_keeps_the_owners_edits(located, tuned):
    assert sync(tuned, upload(SHEET)).files == tuned
    update = sync(tuned, upload(SHEET.replace("180", "200")))
    assert update.files["gates.yaml"] == tuned["gates.yaml"].replace("Limit: 180", "Limit: 200")
    assert [(change.kind, change.id) for change in update.changes] == [
        ("updated", "hotelAmountLimit"),
        ("kept", "mealAmountLimit"),
    ]
    assert finish(update, located.suite().files).suite == located.suite().files


def test_rows_and_columns_come_and_go_with_their_cases(located, tuned):
    rows = "taxi,,no,approve\nhotel,<= 180,,approve\nhotel,> 900,,refer\nmeal,< 60,,approve"
    text = f"Category,Amount,Abroad,Decision\n{rows}"
    update = sync(tuned, upload(text))
    finished = finish(update, located.suite().files)
    assert (update.conflicts, finished.report.failed, finished.report.problems) == ((), [], ())
    ids = ["taxi-without-abroad", "hotel-amount-low", "hotel-amount-high", "meal-amount-low", "bribe", "no-rule"]
    assert [row.id for row in finished.pack.tables[0].rows] == ids
    assert {case.expect["rule"] for case in finished.report.suite.cases} == set(ids) - {"bribe"}
    assert finished.pack.thresholds == {"hotelAmountLimit": 180, "hotelAmountLimit2": 900, "mealAmountLimit": 65}
    assert decide(update.files, category="hotel", amount=950, abroad=True)["decision"] == "refer"


def test_a_renamed_column_keeps_the_names_and_the_tuning_of_its_rows(located):
    files = {**located.files, "gates.yaml": located.files["gates.yaml"].replace("Limit: 60", "Limit: 65")}
    pack = load_pack(sync(files, upload(SHEET.replace("Category", "Kind"))).files)
    assert pack.thresholds == {"hotelAmountLimit": 180, "mealAmountLimit": 65}
    assert [row.id for row in pack.tables[0].rows] == [row.id for row in located.load().tables[0].rows]
    assert decide(pack.files, kind="meal", amount=62)["decision"] == "approve"


@pytest.mark.parametrize(("prefer", "limit"), [(None, None), ("source", 70), ("pack", 65)])
def test_a_number_that_both_sides_changed(tuned, prefer, limit):
    update = sync(tuned, upload(SHEET.replace("60", "70")), prefer=prefer)
    if limit is None:
        [conflict] = update.conflicts
        assert "mealAmountLimit: 65" in tuned["gates.yaml"].splitlines()[conflict.line - 1]
    else:
        assert (update.conflicts, load_pack(update.files).thresholds["mealAmountLimit"]) == ((), limit)


def test_a_grid_shows_the_pack_as_it_is_and_its_edits_outlast_a_sync(tuned):
    rows = grid.grid_of(tuned)
    assert rows[3:5] == [["meal-amount-low", "meal", "< 65", "approve", ""], ["bribe", "gift", "", "report", ""]]
    assert grid.with_grid(tuned, rows).files == tuned
    rows[3][2] = "< 70"
    rows.insert(1, ["", "taxi", "10..20", "approve"])
    files = sync(grid.with_grid(tuned, rows).files, upload(SHEET)).files
    assert [decide(files, category=each, amount=19)["decision"] for each in ("taxi", "bus")] == ["approve", "reject"]
    assert "mealAmountLimit: 70  # Agreed in May." in files["gates.yaml"]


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
