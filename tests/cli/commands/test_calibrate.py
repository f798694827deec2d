import pytest

from rulebound.files.tables import write_table
from tests.packs import TINY, edited, write_files

PACK = edited(TINY, "intents/library.yaml", "open: 5}", "open: 9, late: 2.5, time: 1.5}")
PACK = edited(PACK, "gates.yaml", "minConfidence: 0.55", "# Why.\n  minConfidence: 0.55  # by eye")


def rows_of(count, word, label):
    return [(f"{word} {label} {number}", label) for number in range(count)]


# `open` and `late` are always right, and the weak `time` is always out of scope.
GOOD = rows_of(80, "open", "hours") + rows_of(40, "late", "hours") + rows_of(40, "time", "oos")


@pytest.fixture
def folder(tmp_path):
    return write_files(tmp_path / "pack", PACK)


@pytest.fixture
def calibrate(cli, folder, tmp_path):
    def run(rows, *options):
        write_table(tmp_path / "rows.csv", ("text", "intent"), rows)
        return cli("calibrate", folder, tmp_path / "rows.csv", *options)

    return run


def gates(folder):
    return (folder / "gates.yaml").read_bytes()


def test_the_thresholds_answer_all_that_is_safe_and_evaluate_agrees(cli, calibrate, folder, tmp_path):
    found = calibrate(GOOD, "--precision", "0.9", "--write", "--json").json
    metrics = found["best"]["metrics"]
    assert (found["supported"], found["written"], found["best"]["lowerBound"] >= 0.9) == (True, True, True)
    assert (metrics["answered"]["count"], metrics["outOfScopeAnswered"]["count"]) == (120, 0)
    after = cli("evaluate", folder, tmp_path / "rows.csv", "--json").json["metrics"]
    assert {name: after[name] for name in metrics} == metrics


def test_writing_changes_two_values_and_no_other_byte(calibrate, folder):
    (folder / "gates.yaml").write_bytes(before := b"\xef\xbb\xbf" + gates(folder).replace(b"\n", b"\r\n"))
    assert "Add --write" in calibrate(GOOD).out and gates(folder) == before
    new = calibrate(GOOD, "--write", "--json").json["best"]["thresholds"]
    expected = before.replace(b"0.55", b"%r" % new["minConfidence"])
    assert gates(folder) == expected.replace(b"minMargin: 0.1", b"minMargin: %r" % new["minMargin"]) != before
    assert "already has these" in calibrate(GOOD, "--write").out


def test_an_unsupported_target_changes_nothing_and_names_one_that_is(calibrate, folder):
    before = gates(folder)
    finished = calibrate(GOOD, "--precision", "0.99", "--write")
    assert (finished.status, "cannot support" in finished.out, gates(folder)) == (1, True, before)
    assert calibrate(GOOD, "--precision", finished.out.split("`--precision ")[1].split("`")[0]).status == 0


def test_more_confidence_takes_more_rows(calibrate):
    rows = rows_of(45, "open", "hours")
    assert (calibrate(rows).status, calibrate(rows, "--confidence", "0.999").status) == (0, 1)


def test_other_rows_of_the_gate_still_apply(calibrate):
    found = calibrate(GOOD + rows_of(50, "stolen", "oos"), "--json").json
    assert (found["supported"], found["best"]["metrics"]["precision"]["total"]) == (True, 120)


def test_a_gate_with_its_own_arithmetic_is_run_and_not_assumed(calibrate, folder):
    old, new = "ranking.confidence < thresholds.minConfidence", "ranking.confidence < thresholds.minMargin"
    write_files(folder, edited(PACK, "gates.yaml", old, new))
    found = calibrate(GOOD, "--json").json
    assert (found["supported"], found["best"]["metrics"]["outOfScopeAnswered"]["count"]) == (True, 0)
    assert found["best"]["thresholds"]["minMargin"] > 0.5


def test_an_example_never_speaks_for_the_pack(calibrate):
    finished = calibrate([("open now", "hours")] + [("How do I renew a book", "renewal")] * 200, "--json")
    assert (finished.status, finished.json["rows"]) == (1, 1)
    assert "left out 200 rows that the pack has as examples" in finished.err
    assert "no row is out of scope" in finished.err


@pytest.mark.parametrize("text", ["open a jar", "How do I renew a book"], ids=["new", "an-example"])
def test_a_wrong_answer_counts_as_often_as_it_is_asked_for(calibrate, folder, text):
    before = gates(folder)
    finished = calibrate(rows_of(80, "open", "hours") + [(text, "oos")] * 60, "--write", "--json")
    assert finished.json["current"]["metrics"]["precision"]["total"] == finished.json["rows"] == 140
    assert "counted 59 repeats" in finished.err
    if finished.json["supported"]:
        assert finished.json["best"]["metrics"]["outOfScopeAnswered"]["count"] == 0
    else:
        assert gates(folder) == before


def test_a_pack_that_answers_nothing_says_why(calibrate):
    finished = calibrate(rows_of(9, "stolen", "theft"))
    assert (finished.status, "9 of them end in `urgent`" in finished.err) == (1, True)


def test_an_unknown_label_stops_it(calibrate):
    finished = calibrate([*GOOD, ("open", "Hours")], "--write")
    assert (finished.status, finished.out, "did you mean `hours`?" in finished.err) == (1, "", True)


@pytest.mark.parametrize("option", ["--precision", "--confidence"])
@pytest.mark.parametrize("value", ["90", "1", "0", "nan"])
def test_a_share_lies_between_0_and_1(calibrate, option, value):
    finished = calibrate(GOOD, option, value)
    assert (finished.status, f"{option} must be above 0" in finished.err) == (2, True)
