import openpyxl
import pytest

from rulebound.core.engine.loop import Engine
from rulebound.diagnostics import InputError, PackError
from rulebound.host.inputs import read_inputs
from rulebound.host.packs import load_pack
from tests.packs import edited
from tests.service.services import dear_invoice

HEADER = "invoiceNumber;supplierId;poNumber;date;tax;sku;quantity;unitPrice"


@pytest.fixture
def read(invoices, tmp_path):
    def read(*rows, header=HEADER):
        (tmp_path / "in.csv").write_text("\n".join([header, *rows]), encoding="utf-8")
        return [given for _, given in read_inputs(tmp_path / "in.csv", invoices)]

    return read


def row(line="A;1;1", number="7"):
    return f"{number};S;PO-1;2026-03-16;0;{line}"


@pytest.mark.parametrize(
    ("heading", "text", "is_refused"),
    [
        ("documentType", "Credit Note", True),
        ("Document type", "Gutschrift", True),
        ("发票类型", "红字发票", True),
        ("type", "credit memo", True),
        ("discount", "2%", True),
        ("freight", "５", True),
        ("币种", "USD", True),
        ("documentType", "Tax Invoice", False),
        ("documentType", " ", False),
        ("发票类型", "增值税专用发票", False),
        ("type", "goods", False),
        ("discount", "0,00", False),
        ("comment", "credit note to follow", False),
    ],
)
def test_a_listed_column_may_not_go_unread(read, heading, text, is_refused):
    first, second = read(f"{row()};", f"{row('B;1;1')};{text}", f"{row(number='8')};", header=f"{HEADER};{heading}")
    assert isinstance(first, InputError) == is_refused
    assert second["invoice"]["invoiceNumber"] == "8"
    if is_refused:
        assert f"in.csv:3: `{heading}` says `{text}`" in str(first)


@pytest.mark.parametrize(
    ("shape", "currency"),
    [
        ('"$"#,##0.00_);[Red]\\("$"#,##0.00\\)', "USD"),
        ("#,##0.00\\ [$€-407]", "EUR"),
        ("[$CHF] 0.00", "CHF"),
        ('_ "¥"* #,##0.00_ ', "CNY"),
        ("#,##0.00_€", "CNY"),
    ],
)
def test_a_sign_in_a_cells_format_counts(invoices, tmp_path, shape, currency):
    book = openpyxl.Workbook()
    book.active.append(HEADER.split(";"))
    book.active.append(["7", "S", "PO-1", "2026-03-16", 0, "A", 8, 1.125])
    book.active["G2"].number_format = '0 "PCS"'
    book.active["H2"].number_format = shape
    book.save(tmp_path / "in.xlsx")
    [(_, given)] = read_inputs(tmp_path / "in.xlsx", invoices)
    run = Engine(invoices).execute(given).run
    assert (run["currency"], run["net"]) == (currency, 9)


@pytest.mark.parametrize("step", [1, -1])
def test_a_doubtful_point_is_refused_wherever_the_decimal_commas_are(read, step):
    point, comma = read(*[row("A;5.000;1"), row("A;1;4,60", "8")][::step])[::step]
    assert "could mean 5000 or 5.0000" in str(point)
    assert comma["invoice"]["lines"][0]["unitPrice"] == "4,60"


def test_without_decimal_commas_a_point_is_a_point(read):
    point, _ = read(row("A;5.000;1"), row("A;1;4.60", "8"))
    assert point["invoice"]["lines"][0]["quantity"] == "5.000"


@pytest.mark.parametrize(
    ("rows", "sizes"),
    [
        ([row("A;4;1"), row("A;6;1")], [2]),
        ([row(), row()], [1, 1]),
        ([row(), row("B;1;1")] * 3, [2, 2, 2]),
        ([row(), row("B;1;1"), row()], [3]),
        ([row(), ";;;;;A;1;1"], [2]),
        ([row(), ";;;;;A;1;1"] * 2, [2, 2]),
    ],
)
def test_the_same_rows_again_are_a_second_copy_and_other_rows_are_more_lines(read, rows, sizes):
    assert [len(given["invoice"]["lines"]) for given in read(*rows)] == sizes


@pytest.mark.parametrize("number", ["2.44E+19", "2,44E+19", "1e+15", " 2.44e19"])
def test_scientific_notation_is_no_invoice_number(invoices, number):
    with pytest.raises(InputError, match="scientific notation"):
        Engine(invoices).execute(dear_invoice(number))


@pytest.mark.parametrize("number", ["24E19", "2026E001", "1.2-E+3"])
def test_other_numbers_with_an_e_are_read(invoices, number):
    assert Engine(invoices).execute(dear_invoice(number)).run["input"]["invoice"]["invoiceNumber"] == number


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("    when: '[1-9]'", "    whne: '[1-9]'", "`x-mustRead` must be"),
        ("    when: '[1-9]'", "    when: '[1-9'", "the pattern cannot be used"),
        ("x-repeatedRows: copies", "x-repeatedRows: copy", "`copies` or `items`"),
    ],
)
def test_a_slip_in_a_safeguard_is_reported(invoices, old, new, words):
    with pytest.raises(PackError, match=words):
        load_pack(edited(invoices.files, "contracts/input.yaml", old, new))


def numbers(inputs):
    return ["refused" if isinstance(given, InputError) else given["invoice"]["invoiceNumber"] for given in inputs]


@pytest.mark.parametrize("place", range(3))
@pytest.mark.parametrize("bad", [row("C;1;1;5"), ";;;;;C;1;1;5"])
def test_a_row_with_a_stray_separator_refuses_its_whole_input(read, bad, place):
    rows = [row("A;1;1"), row("B;1;1")]
    rows.insert(place, bad)
    inputs = read(row(number="6"), *rows, row(number="8"))
    goes_on_from_above = place == 0 and bad.startswith(";")
    assert numbers(inputs) == (["refused", "7", "8"] if goes_on_from_above else ["6", "refused", "8"])
    assert "this row has 9 cells" in str(inputs[not goes_on_from_above])


def test_rows_that_go_on_from_an_unreadable_row_are_refused_with_it(read):
    assert numbers(read(row(number="6"), row("A;1;1;5"), ";;;;;B;1;1", row(number="8"))) == ["6", "refused", "8"]


@pytest.mark.parametrize("bad", ["C;1", '"C" x;1'])
def test_a_row_that_may_belong_to_either_neighbour_refuses_both(read, bad):
    inputs = read(row(number="5"), row(number="6"), bad, row(), row(number="8"))
    assert numbers(inputs) == ["5", "refused", "refused", "8"]
    assert "in.csv:3: this row's input is refused whole, as line 4 may be a part of it" in str(inputs[1])


def test_the_input_above_a_quote_that_is_never_closed_is_refused(read):
    assert numbers(read(row(number="6"), row(), row('"B;1;1'), row(number="8"))) == ["6", "refused"]


def test_a_refused_row_refuses_the_rows_that_it_repeats(read):
    assert numbers(read(f"{row()};", f"{row()};5", header=f"{HEADER};discount")) == ["refused", "refused"]


@pytest.mark.parametrize("column", ["unitPrice", "discount"])
@pytest.mark.parametrize("cell", ["#REF!", "=1+1"])
def test_an_unreliable_cell_refuses_its_whole_input(invoices, tmp_path, column, cell):
    headings = [*HEADER.split(";"), "discount"]
    rows = [f"{text};0".split(";") for text in (row(number="6"), row(), row("B;1;1"), row(number="8"))]
    rows[2][headings.index(column)] = cell
    book = openpyxl.Workbook()
    for cells in (headings, *rows):
        book.active.append(cells)
    book.save(tmp_path / "in.xlsx")
    assert numbers(given for _, given in read_inputs(tmp_path / "in.xlsx", invoices)) == ["6", "refused", "8"]
