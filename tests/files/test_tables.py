import csv
import datetime
import io
import re
import tracemalloc
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebound.diagnostics import InputError, RuleboundError
from rulebound.files.decoding import Upload
from rulebound.files.tables import Row, iter_table_rows, read_sheets, read_table, write_table

COLUMNS = {"query": ["question text", "问题"], "intent": ["label"]}
CLEAN = [{"query": "怎么退款, 谢谢", "intent": "a"}, {"query": "two\nlines", "intent": "b"}]
BODY = '"怎么退款, 谢谢",a\n"two\nlines",b\n'


@pytest.fixture
def saved(tmp_path):
    def save(data):
        (tmp_path / "t.csv").write_bytes(data.encode() if isinstance(data, str) else data)
        return tmp_path / "t.csv"

    return save


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path / "t.xlsx")
    return path / "t.xlsx"


def cells(path, required=("query",)):
    return [row.cells for row in read_table(path, COLUMNS, required=required)]


@pytest.mark.parametrize(
    "data",
    [
        "query,intent\n" + BODY,
        *(("问题,label\n" + BODY).replace("\n", "\r\n").encode(name) for name in ("utf-8-sig", "gbk", "utf-16")),
        ("query,intent\n" + BODY).replace("\n", "\r"),
        *(f'query{s}intent\n怎么退款, 谢谢{s}a\n"two\nlines"{s}b' for s in ";\t|"),
        'sep=^\nquery^intent\n怎么退款, 谢谢^a\n"two\nlines"^b',
        'query, intent\n"怎么退款, 谢谢", a\n"two\nlines", "b"',
        'Labels, March\n"Unclosed title\n,\n\nquery,intent\n\n' + BODY + ",\n \n",
        "Query\n\nquery,intent\n" + BODY,
        " Question_Text ,ＩＮＴＥＮＴ*,\n" + BODY,
        '"Question\ntext",intent\n' + BODY,
        'query,intent\n"怎么退款, 谢谢",a\n\ufeffQuery,Intent\n"two\nlines",b\n',
    ],
)
def test_every_way_of_saving_gives_the_same_rows(saved, data):
    assert cells(saved(data)) == CLEAN


def test_rows_keep_their_line_their_text_and_their_other_columns(saved):
    rows = read_table(saved('Title\n,query,Note,intent\n0," 010\n",x\n1,b,,c\n'), COLUMNS, required=["query"])
    assert list(rows) == [
        Row(3, {"query": " 010\n", "intent": ""}, {"Note": "x", "column 1": "0"}),
        Row(5, {"query": "b", "intent": "c"}, {"Note": "", "column 1": "1"}),
    ]


def test_a_single_column_keeps_commas_and_quotes(saved):
    texts = [row["query"] for row in cells(saved('query\na, b; c\n"d, e"\n"Help" he said, twice\n5" nail\n'))]
    assert texts == ["a, b; c", "d, e", '"Help" he said, twice', '5" nail']


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 0, "the file is empty"),
        ("Title\nqurey,intent\na,b", 2, "`qurey`: did you mean `query`"),
        ("a,b\nc,d", 1, "no column `query`"),
        ("问题,question text,intent\n", 1, "could each be `query`"),
        ("query,intent\na, b,c", 2, "3 cells, but the header has 2"),
        ("query,intent\na,b\nc", 3, "1 cell, but the header has 2"),
        ('query,intent\na,b\n"c,d\ne,f\n', 3, "never closed"),
        ('query,intent\n"c,d\ne,f\n"g",h\n', 2, "never closed"),
        ("a,b,c\nd,e,f\nquery,intent,id\n", 3, "rows of data above"),
        (b"PK\x03\x04 cut short", 0, "is damaged"),
        (b"\xd0\xcf\x11\xe0", 0, "old or password-protected"),
    ],
)
def test_faults_name_their_line_and_cause(saved, text, line, cause):
    with pytest.raises(InputError, match=cause) as caught:
        cells(saved(text), ("query", "intent"))
    assert caught.value.problems[0].line == line


def test_a_bad_row_can_stay_in_its_place(saved):
    bad, good = iter_table_rows(saved("query,intent\na,b,c\nd,e"), COLUMNS, required=["query"])
    assert (bad.problems[0].code, good.line) == ("ragged_row", 3)


def test_memory_does_not_grow_with_the_rows(saved):
    path = saved("query,intent\n" + ("x" * 2000 + ",a\n") * 10_000)
    tracemalloc.start()
    count = sum(1 for _ in read_table(path, COLUMNS, required=["query"]))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 10_000
    assert peak < path.stat().st_size / 4


def test_workbook_cells_read_as_typed(tmp_path):
    values = [401, 401.0, 0.1 + 0.2, 1e-7, datetime.datetime(2025, 1, 31), True, "010", "a_x000D_b"]
    path = workbook(tmp_path, Notes=[["Read me"]], Data=[["Title"], [], ["Query"], *([value] for value in values)])
    rows = list(read_table(path, COLUMNS, required=["query"]))
    assert [row.cells["query"] for row in rows] == [
        "401",
        "401",
        "0.3",
        "0.0000001",
        "2025-01-31",
        "true",
        "010",
        "a\rb",
    ]
    assert rows[0].line == 4


@pytest.mark.parametrize(
    ("sheets", "cause"),
    [
        ({"May": [["query"], ["a"]], "June": [["query"], ["b"]]}, "`May` and `June`"),
        ({"Data": [["query"], ["=1+1"]]}, "never been calculated"),
        ({"Data": [["intent", "query"], ["a", "#N/A"]]}, "cell B2 holds the error #N/A"),
        ({"Data": [["query"], [42000012345678901234]]}, "15 digits"),
        ({"Data": [["qurey"], ["a"]]}, "did you mean `query`"),
    ],
)
def test_doubtful_workbooks_are_refused(tmp_path, sheets, cause):
    with pytest.raises(InputError, match=cause):
        cells(workbook(tmp_path, **sheets))


def test_a_workbook_that_unpacks_to_too_much_is_refused(tmp_path):
    path = workbook(tmp_path, Data=[["query"]])
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", b" " * 20_000_000)
    with pytest.raises(InputError, match="unpacks to"):
        cells(path)


def test_no_written_cell_is_a_formula(tmp_path):
    rows = [[text] for text in ("=1+1", "+1+1", "-1+1", "@SUM(A1)", " =1", "\t=1", "＝1")]
    stream = io.BytesIO()
    write_table(stream, ["=query"], [*rows, [-5.5]])
    assert stream.getvalue().startswith(b"\xef\xbb\xbf")
    written = [row[0] for row in csv.reader(io.StringIO(stream.getvalue().decode("utf-8-sig")))]
    assert written == ["'=query", *("'" + text for [text] in rows), "-5.5"]
    write_table(tmp_path / "t.xlsx", ["=query"], rows)
    assert {cell.data_type for cell in openpyxl.load_workbook(tmp_path / "t.xlsx").active["A"]} == {"s"}


def test_a_text_too_long_for_a_cell_is_not_cut(tmp_path):
    with pytest.raises(RuleboundError, match="row 2"):
        write_table(tmp_path / "t.xlsx", ["query"], [["x" * 40_000]])
    assert list(tmp_path.iterdir()) == []


PIECES = st.sampled_from([*"='\"-+@,;| \t\r\n\x01\ufeff\u2028a1中😀", "_x000D_", "_x005F_", "#N/A", "x005F_", "_x0041"])


@pytest.mark.parametrize("suffix", ["csv", "tsv", "xlsx"])
@settings(derandomize=True, database=None, deadline=None, max_examples=30)
@given(texts=st.lists(st.lists(PIECES, max_size=6).map("".join), min_size=10, max_size=30))
def test_written_texts_come_back(tmp_path_factory, suffix, texts):
    path = tmp_path_factory.getbasetemp() / f"round-trip.{suffix}"
    write_table(path, ["query", "intent"], [[text, "x" + text] for text in texts])
    assert cells(path) == [{"query": text, "intent": "x" + text} for text in texts]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("```csv\nquery,intent\n" + BODY + "```\n", CLEAN),
        ("Here it is:\n```\nquery\na\n```", [{"query": "a"}]),
        ('```\nquery\n"a\n```\nb"\n```', [{"query": "a\n```\nb"}]),
        ("query\n```\n", [{"query": "```"}]),
    ],
)
def test_the_fences_around_a_table_are_no_rows(saved, text, rows):
    assert cells(saved(text)) == rows


def edited(path, part, old, new):
    """The workbook as an upload, with a change inside one of its parts."""
    stream = io.BytesIO()
    with zipfile.ZipFile(path) as source, zipfile.ZipFile(stream, "w") as target:
        assert re.search(old, source.read(part).decode())
        for name in source.namelist():
            text = source.read(name).decode()
            target.writestr(name, re.sub(old, new, text) if name == part else text)
    return Upload("t.xlsx", stream.getvalue())


@pytest.mark.parametrize(
    ("old", "new"),
    [("</fills>", "<fill/></fills>"), ('<family val="2" ?/>', '<family val="99"/>'), ('theme="1"', 'rgb="red"')],
)
def test_styles_that_the_library_refuses_do_not_matter(tmp_path, old, new):
    path = workbook(tmp_path, Data=[["query"], [datetime.datetime(2025, 1, 31)]])
    assert cells(edited(path, "xl/styles.xml", old, new)) == [{"query": "2025-01-31"}]


def test_a_stored_zero_counts_only_once_the_workbook_was_calculated(tmp_path):
    path = workbook(tmp_path, Data=[["query"], ["=1-1"]])
    path.write_bytes(edited(path, "xl/worksheets/sheet2.xml", "<v ?/>|<v></v>", "<v>0</v>").data)
    with pytest.raises(InputError, match="cell A2 holds a formula that has never been calculated"):
        cells(path)
    assert cells(edited(path, "xl/workbook.xml", 'fullCalcOnLoad="1"', "")) == [{"query": "0"}]


@pytest.mark.parametrize(
    ("value", "shape", "shown", "with_unit"),
    [
        (0.006, "0.0%", "0.6%", "0.6%"),
        (0.125, "0%", "13%", "12.5%"),
        (1250.5, '"$"#,##0.00_);[Red]\\("$"#,##0.00\\)', "$1,250.50", "$1250.5"),
        (-5, "#,##0.00\\ [$€-407]", "-5.00 €", "-5 €"),
        (500, '"≥ "0', "≥ 500", "≥ 500"),
        (2.5, "0.##", "2.5", "2.5"),
        (7, "000", "007", "007"),
        (1500, "0.00E+00", "1500", "1500"),
        (0.375, "h:mm", "9:00", "09:00:00"),
        (1.5, "[h]:mm", "36:00", "1 day, 12:00:00"),
    ],
)
def test_wording_is_read_as_the_sheet_shows_it(tmp_path, value, shape, shown, with_unit):
    book = openpyxl.Workbook()
    book.active.append(["query", "intent"])
    book.active.append([value, "a"])
    book.active.append([None, "b"])
    book.active["A2"].number_format = shape
    book.active.merge_cells("A2:A3")
    book.save(tmp_path / "t.xlsx")
    rows = iter_table_rows(tmp_path / "t.xlsx", COLUMNS, required=["query"], as_shown=True)
    assert [row.cells["query"] for row in rows] == [shown, shown]
    assert read_sheets(tmp_path / "t.xlsx")["Sheet"][2].texts == [with_unit, "b"]
