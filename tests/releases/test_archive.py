import hashlib
import io
import json
import struct
import tracemalloc
import zipfile

import pytest

import rulebound
from rulebound.diagnostics import PackError, UsageError
from rulebound.files.limits import MAX_RELEASE_ENTRIES, MEGABYTE
from rulebound.releases.archive import read_release
from rulebound.releases.container import pack_entries, unpack_entries
from rulebound.releases.opening import locate
from tests.releasing import codes, release


@pytest.fixture
def data(folder, out):
    return release(folder, out).path.read_bytes()


def refusal(data):
    with pytest.raises(PackError) as caught:
        read_release(data, "x.rbpack")
    return caught.value.problems[0]


def deflated(entries):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, contents in entries.items():
            archive.writestr(name, contents)
    return stream.getvalue()


def test_a_release_gives_the_results_receipt_and_suite_of_its_folder(folder, out):
    info = release(folder, out)
    question = {"query": "When are you open"}
    result = rulebound.load(info.path).run(question).to_dict()
    assert info.path == out / "tiny-1.0.0.rbpack"
    assert result == rulebound.load(folder).run(question).to_dict()
    assert result["receipt"]["digest"] == info.digest
    assert locate(info.path).suite().files == locate(folder).suite().files


def test_a_checkout_with_crlf_and_a_bom_gives_the_same_bytes(folder, data, tmp_path):
    for path in filter(lambda path: path.is_file(), folder.rglob("*")):
        copy = tmp_path / "windows" / path.relative_to(folder)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert release(tmp_path / "windows", tmp_path / "elsewhere").path.read_bytes() == data


def test_any_changed_lost_or_added_byte_is_refused(data):
    ends = [*range(100), *range(len(data) - 300, len(data))]
    for index in {*ends, *range(0, len(data), 13)}:
        assert refusal(data[:index] + bytes([data[index] ^ 0x81]) + data[index + 1 :]).fix
    for changed in (data[:-1], data[: len(data) // 2], data + b"\0", b""):
        assert refusal(changed).code in ("damaged_release", "bad_release")


@pytest.mark.parametrize(
    ("name", "contents", "said"),
    [
        ("rules/gates.yaml", b"tables: []", "`rules/gates.yaml` does not have the hash"),
        ("rules/extra.yaml", b"", "`rules/extra.yaml` is not in its manifest"),
        ("suite/suite.yaml", None, "`suite/suite.yaml` is missing"),
        ("manifest.json", None, "no manifest.json"),
        ("manifest.json", b"[" * 100_000, "not valid JSON"),
        ("manifest.json", b'{"format": 1}', "manifest.json"),
        ("manifest.json", b'{"format": 3, "layout": "new"}', "has format 3"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_an_altered_entry_is_named(data, name, contents, said):
    entries = unpack_entries(data, "x") | {name: contents}
    assert said in refusal(pack_entries({path: kept for path, kept in entries.items() if kept is not None})).message


def test_the_manifest_cannot_claim_other_rules_or_another_version(data):
    entries = unpack_entries(data, "x")
    manifest = json.loads(entries["manifest.json"])
    renumbered = entries | {"manifest.json": json.dumps(manifest | {"version": "9.0.0"}).encode()}
    assert "disagree on the version" in refusal(pack_entries(renumbered)).message
    manifest["files"]["rules/gates.yaml"] = "sha256:" + hashlib.sha256(b"").hexdigest()
    rehashed = entries | {"rules/gates.yaml": b"", "manifest.json": json.dumps(manifest).encode()}
    assert "digest" in refusal(pack_entries(rehashed)).message


@pytest.mark.parametrize("name", ["../x.yaml", "rules/../../x", "/etc/x", "C:/x", "rules\\..\\..\\x"])
def test_an_entry_that_leaves_the_archive_is_refused(data, name):
    assert refusal(pack_entries(unpack_entries(data, "x") | {name: b""})).code == "unsafe_entry"


def test_expansion_is_refused_before_it_happens():
    zeros = bytes(50 * MEGABYTE)
    honest = deflated({f"rules/{index}": zeros for index in range(3)})
    understated = deflated({"manifest.json": zeros}).replace(struct.pack("<I", len(zeros)), struct.pack("<I", 10))
    tracemalloc.start()
    found = refusal(honest).code, refusal(understated).code
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert found == ("too_large", "damaged_release")
    assert peak < 5 * MEGABYTE


def test_too_many_entries_are_refused():
    assert "entries" in refusal(pack_entries({str(index): b"" for index in range(MAX_RELEASE_ENTRIES + 1)})).message


def test_a_mistyped_file_name_gets_the_nearest(folder, out):
    release(folder, out)
    with pytest.raises(UsageError, match=r"did you mean `tiny-1\.0\.0\.rbpack`") as caught:
        locate(out / "tiny-1.0.rbpack")
    assert codes(caught) == ["no_such_file"]
