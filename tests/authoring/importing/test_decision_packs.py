"""The pack that a sheet gives: its findings, its decisions, and keeping it in step."""

import operator
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rulebound
from rulebound.authoring.importing.creating import create_pack
from rulebound.authoring.importing.decisions import grid
from rulebound.authoring.importing.decisions.coverage import Coverage
from rulebound.authoring.importing.finishing import finish
from rulebound.authoring.importing.syncing import sync
from rulebound.core.engine.loop import Engine
from rulebound.host.packs import load_pack
from rulebound.releases.opening import locate
from tests.authoring.importing.sheets import SHEET, column, conditions, decide, files_for, reported, table, upload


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
