import re

import pytest

from rulebound.files.tables import write_table
from tests.packs import TINY, edited, write_files

ROWS = [
    ("when do you open", "hours", ""),
    ("renew a book", "renewal", ""),
    ("is it open for pickup", "renewal", "theft; hours"),
    ("my loan is open <script>x</script>", "renewal", ""),
    ("renew the stolen one", "theft", ""),
    ("gibberish", "hours", ""),
    ("open a jar", "oos", "hours"),
    ("tell me a joke", "oos", ""),
]


@pytest.fixture
def evaluate(cli, tiny_folder, tmp_path):
    def run(rows, *options):
        write_table(tmp_path / "rows.csv", ("text", "intent", "also_ok"), rows)
        return cli("evaluate", tiny_folder, tmp_path / "rows.csv", *options)

    return run


def test_the_figures_count_real_decisions(evaluate):
    report = evaluate(ROWS, "--json").json
    assert {name: (share["count"], share["total"]) for name, share in report["metrics"].items()} == {
        "top1": (3, 6),
        "top3": (4, 6),
        "answered": (4, 6),
        "precision": (3, 5),
        "outOfScopeAnswered": (1, 2),
        "topicPrecision": (3, 5),
        "falseAlarms": (0, 7),
        "urgentCaught": (1, 1),
        "answeredRightly": (3, 5),
        "offeredRightly": (0, 5),
        "answeredOrOffered": (3, 5),
        "wrong": (2, 8),
        "offeredWrongly": (0, 8),
        "handedOff": (3, 8),
    }
    assert report["judges"] == "topics"
    assert (report["metrics"]["top1"]["low"], report["metrics"]["top1"]["high"]) == (0.1181, 0.8819)
    pairs = [(pair["intent"], pair["predicted"]) for pair in report["confusions"]]
    assert pairs == [("oos", "hours"), ("renewal", "hours"), ("theft", "renewal")]
    assert [(miss["line"], [item["token"] for item in miss["tokens"]]) for miss in report["misses"]] == [
        (5, ["open"]),
        (8, ["open"]),
        (6, ["renew"]),
        (7, []),
    ]


def test_a_person_sees_misses_and_intervals(evaluate):
    finished = evaluate(ROWS)
    assert finished.status == 0
    assert "judges topics alone" in finished.out
    assert "misled by open +5.00 (keyword)" in finished.out
    assert re.search(r"Top-1 accuracy +50.0% +11.8% to 88.2% +3 of 6", finished.out)


@pytest.mark.parametrize("cell", ["hours", "theft|hours", "theft, hours", "theft hours", "theft、hours"])
def test_also_ok_takes_the_usual_separators(evaluate, cell):
    report = evaluate([("open", "renewal", cell)], "--json").json
    assert (report["metrics"]["top1"]["count"], report["problems"]) == (1, [])


def test_unusable_rows_are_named_left_out_and_a_finding(evaluate):
    finished = evaluate([ROWS[0], ("a", "Hours", ""), ("b", "Hours", ""), ("c", "", ""), ("d", "hours", "renewl")])
    assert finished.status == 1
    assert (
        "rows.csv:3: error: the pack has no intent `Hours` (lines 3, 4)\n  fix: did you mean `hours`?" in finished.err
    )
    assert "`intent` is blank (line 5)" in finished.err and "did you mean `renewal`?" in finished.err
    assert "on 2 rows" in finished.out


def test_rows_that_are_examples_get_a_warning(evaluate):
    finished = evaluate([ROWS[0], ("how do i RENEW a book?", "renewal", "")])
    assert (finished.status, "the pack's examples: 1 of 2 rows (line 3)" in finished.err) == (0, True)


def test_the_page_is_self_contained_and_keeps_text_as_text(evaluate, tmp_path):
    evaluate(ROWS, "--html", tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;x" in page and not re.search(r"<script|src=|https?://", page)
    assert len(re.search(r'<polyline class="curve" points="([^"]*)"', page)[1].split()) == 2
    assert 'title="renewal → hours">1<' in page and 'title="renewal → renewal">2<' in page


def test_with_150_intents_the_matrix_shows_the_most_confused(evaluate, tiny_folder, tmp_path):
    intents = "".join(f"  - {{id: i{n}, keywords: {{w{n}: 9}}}}\n" for n in range(150))
    write_files(tiny_folder, edited(TINY, "intents/library.yaml", "intents:\n", f"intents:\n{intents}"))
    rows = [(f"w{n} a", f"i{n ^ 1}", "") for n in range(150)] + [("w7 b", "i149", ""), ("w7 c", "i149", "")]
    evaluate(rows, "--html", tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    shown = re.findall(r'<th scope="row" title="(\w+)"', page)
    assert (len(shown), shown[0], "150 labels" in page) == (40, "i149", True)


def test_a_page_can_be_made_when_nothing_matched(evaluate, tmp_path):
    assert evaluate([("tell me a joke", "oos", "")], "--html", tmp_path / "page.html").status == 0
    assert "answers none of these" in (tmp_path / "page.html").read_text(encoding="utf-8")


def test_wrong_calls(cli, evaluate, tiny_folder, tmp_path):
    assert evaluate(ROWS, "--html", tmp_path / "rows.csv").status == 2
    assert cli("evaluate", tiny_folder, tmp_path / "absent.csv").status == 2
    assert "does not route questions" in cli("evaluate", "invoice-exceptions", tmp_path / "rows.csv").err
