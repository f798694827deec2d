import io

import pytest

from rulebound.diagnostics import InputError, UsageError
from rulebound.files import decoding
from rulebound.files.decoding import decode, read_text
from rulebound.files.lines import iter_lines

CHINESE = "问题,意图\n怎么申请退款？,refund\n一万一,一\n"
SAVED = [
    *((CHINESE, name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gbk")),
    ("請問退款多久到帳\n", "gbk"),
    ("API和SDK\n", "gbk"),
    ("退款😀\n", "gb18030"),
    ("plain\n", "utf-16-be"),
    ("Müller,Größe\n", "cp1252"),
    ("café, 5 €, “it’s” – ação\n", "cp1252"),
]


def streamed(data):
    return [line for _, line in iter_lines(io.BytesIO(data), "f", 1000)]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(("text", "encoding"), SAVED)
def test_every_way_of_saving_gives_the_same_text(text, encoding, line_end):
    saved = text.replace("\n", line_end)
    assert decode(saved.encode(encoding), "f") == text
    assert "".join(streamed(saved.encode(encoding))).lstrip("\ufeff") == saved


@pytest.mark.parametrize(
    ("data", "code", "line"),
    [
        (b"PK\x03\x04rest", "not_text", 0),
        (bytes(range(256)), "not_text", 0),
        (b"a stray \0 in ordinary text\n", "not_text", 0),
        ("a\nAÇÃO\n".encode("cp1252"), "unknown_encoding", 2),
        ("привет, как дела\n".encode("cp1251"), "unknown_encoding", 1),
        ("返金はいつですか\n".encode("shift_jis"), "unknown_encoding", 1),
        ("請問退款多久到帳\n".encode("big5"), "unknown_encoding", 1),
        ("怎么退款\n".encode() + "怎么申请退款呢请告诉我\n".encode("gbk"), "mixed_encoding", 2),
        ("a\nb".encode("utf-16")[:-1], "mixed_encoding", 2),
    ],
)
def test_doubtful_bytes_are_refused_with_their_line(data, code, line):
    with pytest.raises(InputError) as caught:
        decode(data, "f")
    assert [(problem.code, problem.file, problem.line) for problem in caught.value.problems] == [(code, "f", line)]


def test_a_stream_is_judged_by_all_of_its_lines():
    data = b"plain\n" * 5000 + "图片\n怎么申请退款\n".encode("gbk")
    assert streamed(data)[-2:] == ["图片\n", "怎么申请退款\n"]


def test_a_line_past_the_limit_does_not_stop_the_rest():
    first, long, last = streamed(b"a\n" + b"x" * 5000 + b"\nb\n")
    assert (first, long.problems[0].code, last) == ("a\n", "too_large", "b\n")


def test_a_missing_file_suggests_its_neighbour(tmp_path):
    (tmp_path / "labels.csv").touch()
    with pytest.raises(UsageError, match=r"did you mean `labels.csv`"):
        read_text(tmp_path / "lables.csv")
    with pytest.raises(UsageError, match="cannot be read"):
        read_text(tmp_path)


def test_the_size_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(decoding, "MAX_FILE_BYTES", 3)
    file = tmp_path / "规则 1.txt"
    file.write_bytes(b"abc")
    assert read_text(file) == "abc"
    file.write_bytes(b"abcd")
    with pytest.raises(InputError, match="larger than the limit"):
        read_text(file)
