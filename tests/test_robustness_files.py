"""Files, paths and terminals as people have them."""

import json
import os
import subprocess
import sys

import pytest

from rulebound.files import shipped
from tests.suites import pinned, with_suite

RECORDS = shipped.RULES / "invoice-exceptions" / "sample-records.yaml"
HEADER = "invoiceNumber;supplierId;poNumber;date;tax;sku;quantity;unitPrice\n"
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, file names do not depend on the locale")


def digest(cli, pack):
    return cli("ask", pack, "opening hours", "--json").json["receipt"]["digest"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_a_pack_saved_on_windows_has_the_same_digest_and_passes_its_snapshots(cli, tiny_folder, encoding):
    before = digest(cli, with_suite(tiny_folder, pinned()))
    for path in filter(os.path.isfile, tiny_folder.rglob("*")):
        path.write_bytes(path.read_text(encoding="utf-8").replace("\n", "\r\n").encode(encoding))
    assert digest(cli, tiny_folder) == before
    assert cli("test", tiny_folder).status == 0


@pytest.mark.parametrize(
    ("amounts", "expected"),
    [
        ("1.380,50;MASK-3P;5000;4,60", "bills 23000.00"),
        ("1380.50;MASK-3P;5000;4.600", "bills 23000.00"),
        ("1.380,50;MASK-3P;5.000;4,60", "`5.000` could mean 5000 or 5.0000, as this table has decimal commas"),
    ],
)
def test_a_point_that_may_group_thousands_is_not_read_as_a_decimal_point(cli, tmp_path, amounts, expected):
    (tmp_path / "发票 1.csv").write_text(f"{HEADER}INV-1002;SUP-1;PO-10002;2026-03-16;{amounts}\n")
    assert expected in cli("run", "invoice-exceptions", tmp_path / "发票 1.csv", "--records", RECORDS).out


@linux_only
@pytest.mark.parametrize("terminal", ["ascii", "gbk"])
def test_chinese_arguments_and_file_names_work_in_an_ascii_locale(cli, tiny_folder, tmp_path, terminal):
    (with_suite(tiny_folder, pinned()) / "intents/library.yaml").rename(tiny_folder / "intents/图书 馆.yaml")
    environment = os.environ | ASCII_LOCALE | {"PYTHONIOENCODING": "gbk" if terminal == "gbk" else ""}

    def printed(*call):
        done = subprocess.run([sys.executable, "-m", "rulebound", *call], capture_output=True, env=environment)
        assert (done.returncode, done.stderr) == (0, b"")
        return done.stdout.decode(terminal)

    result = json.loads(printed("ask", tiny_folder, "续借 😀", "--json"))
    assert (result["run"]["classification"]["intent"], result["receipt"]["digest"]) == (
        "renewal",
        digest(cli, tiny_folder),
    )
    shown = "发布".encode(terminal, "backslashreplace").decode(terminal)
    assert shown in printed("release", tiny_folder, "--out", tmp_path / "发布")


@linux_only
def test_python_gives_the_same_digest_in_an_ascii_locale(cli, tiny_folder):
    (tiny_folder / "intents/library.yaml").rename(tiny_folder / "intents/图书馆.yaml")
    script = "import rulebound, sys; print(rulebound.load(sys.argv[1]).run({'query': 'open'}).receipt.digest)"
    printed = subprocess.check_output([sys.executable, "-c", script, tiny_folder], env=os.environ | ASCII_LOCALE)
    assert printed.decode().strip() == digest(cli, tiny_folder)


@linux_only
def test_a_file_name_in_another_encoding_is_explained(cli, tiny_folder):
    (tiny_folder / "intents/library.yaml").rename(tiny_folder / "intents" / os.fsdecode("图书馆.yaml".encode("gbk")))
    assert "name is not UTF-8" in cli("ask", tiny_folder, "opening hours").err
