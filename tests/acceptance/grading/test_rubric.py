import pytest

from rulebound import InputError
from rulebound.acceptance.grading.rubric import read_sheet, weighted_kappa

ITEM = "item-0123456789ab"


def test_weighted_kappa():
    assert weighted_kappa([(1, 1), (2, 2), (3, 3)]) == 1
    assert weighted_kappa([(1, 3), (3, 1)]) == -1
    # The squared differences average 2/4, and 22/16 by chance.
    assert weighted_kappa([(1, 1), (2, 3), (3, 3), (3, 2)]) == round(1 - (2 / 4) / (22 / 16), 3)
    assert weighted_kappa([(3, 3), (3, 3)]) is None


def test_a_sheet_as_a_spreadsheet_saves_it(tmp_path):
    text = f"Ratings\r\n\r\nRater;Item ;SCORE;Comment\r\nPerson ;{ITEM};2,0;好\r\nmodel;{ITEM};３;\r\n;{ITEM};;\r\n"
    (tmp_path / "sheet.csv").write_text(text, encoding="utf-16", newline="")
    found = [(rating.rater, rating.score, rating.comment) for rating in read_sheet(tmp_path / "sheet.csv")]
    assert found == [("person", 2, "好"), ("model", 3, "")]


def test_every_bad_row_is_named(tmp_path):
    rows = [f"{ITEM},4,person", f"{ITEM},2.5,person", f"{ITEM},2,", "7,2,model", f"{ITEM},1,model", f"{ITEM},2,model"]
    (tmp_path / "sheet.csv").write_text("\n".join(["item,score,rater", *rows]))
    with pytest.raises(InputError) as refused:
        read_sheet(tmp_path / "sheet.csv")
    assert [problem.line for problem in refused.value.problems] == [2, 3, 4, 5, 7]
