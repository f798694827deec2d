import pytest

from rulebound.core.engine.loop import Engine
from rulebound.diagnostics import InputError
from rulebound.files.json_text import parse_json
from rulebound.host.inputs import read_inputs
from tests.service.services import dear_invoice

HEADER = "invoiceNumber,supplierId,poNumber,date,tax,sku,quantity,unitPrice"


def read(pack, folder, *headings):
    file, notes = folder / "inputs.csv", []
    row = "INV-7,SUP-1,PO-1,2026-03-16,1.00,MASK,5,4.20" + ",x" * len(headings)
    file.write_text(f"{','.join([HEADER, *headings])}\n{row}\n", encoding="utf-8")
    ((_, given),) = read_inputs(file, pack, notes.append)
    return given, notes


@pytest.mark.parametrize(("heading", "meant"), [("notes", "note"), ("ntoe", "note"), ("aprovalId", "approvalId")])
def test_a_heading_that_nearly_names_a_field_is_refused(invoices, tmp_path, heading, meant):
    error, _ = read(invoices, tmp_path, heading)
    assert f"`{heading}`" in error.problems[0].message
    assert f"did you mean `{meant}`?" in error.problems[0].fix


@pytest.mark.parametrize("headings", [["name"], ["supplier name", "due date", "rate"], ["note", "notes"]])
def test_other_columns_are_only_noted(invoices, tmp_path, headings):
    given, (note,) = read(invoices, tmp_path, *headings)
    assert given["invoice"]["invoiceNumber"] == "INV-7"
    assert headings[-1] in note


@pytest.mark.parametrize("field", ["invoiceNumber", "supplierId"])
@pytest.mark.parametrize("text", ["", " ", "---", "\u3000", "\u200b"])
def test_an_identifier_needs_a_letter_or_digit(invoices, field, text):
    with pytest.raises(InputError, match="letter or digit"):
        Engine(invoices).execute({"invoice": dear_invoice()["invoice"] | {field: text}})


@pytest.mark.parametrize("number", ["10.200000000000000001", "1e-999", "9007199254740993.0", "1e-9999999999999999999"])
def test_a_json_number_that_would_lose_digits_is_refused(number):
    with pytest.raises(InputError, match="more digits") as refused:
        parse_json(f'{{"id": 123456789012345678901,\n"price": {number}}}', "body")
    assert refused.value.problems[0].line == 2


@pytest.mark.parametrize("number", ["10.20", "1.02e1", "10.20000000000000000000", "0.30000000000000004", "-0.0"])
def test_other_json_numbers_are_read(number):
    assert parse_json(number, "body") == float(number)
