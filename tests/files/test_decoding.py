import io

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from rulebound.diagnostics import InputError, UsageError
from rulebound.files import decoding
from rulebound.files.decoding import decode, read_text
from rulebound.files.lines import iter_lines

CHINESE = "问题,意图\n怎么申请退款？,refund\n一万一,一\n"
SAVED = [
    *((CHINESE, name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gbk")),
    ("請問退款多久到帳\n", "gbk"),
    ("退款😀\n", "gb18030"),
    ("plain\n", "utf-16-be"),
    ("Müller,Größe\n", "cp1252"),
    ("café, 5 €, “it’s” – ação\n", "cp1252"),
]


def streamed(data, encoding=None):
    return [line for _, line in iter_lines(io.BytesIO(data), "f", 1000, encoding)]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(("text", "encoding"), SAVED)
def test_every_way_of_saving_gives_the_same_text(text, encoding, line_end):
    saved = text.replace("\n", line_end)
    assert decode(saved.encode(encoding), "f") == text
    assert "".join(streamed(saved.encode(encoding))).lstrip("\ufeff") == saved


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("API和SDK\n", "gbk"), ("AÇÃO\n", "cp1252"), ("привет\n", "cp1251"), ("返金\n", "shift_jis"), ("退款\n", "big5")],
)
def test_a_named_encoding_is_taken_at_its_word(text, encoding):
    assert decode(text.encode(encoding), "f", encoding) == text
    assert streamed(text.encode(encoding), encoding) == [text]


@pytest.mark.parametrize("data", [bytes(range(256)), "a\nb".encode("utf-16")[:-1], b"a\n\x81\xff\n"])
def test_unreadable_bytes_are_refused_and_the_option_is_named(data):
    with pytest.raises(InputError, match="could not be read as text"):
        decode(data, "f")
    with pytest.raises(InputError, match="--encoding"):
        streamed(data)


def test_a_damaged_line_is_named_and_does_not_stop_the_rest():
    data = "退款\n".encode() + b"\xff\n" + "发票\n".encode()
    first, damaged, last = streamed(data, "utf-8")
    assert (first, damaged.problems[0].line, last) == ("退款\n", 2, "发票\n")
    with pytest.raises(InputError, match="f:2"):
        decode(data, "f", "utf-8")


@pytest.mark.parametrize("name", ["klingon", "base64", "rot13", "idna"])
def test_what_is_no_text_encoding_is_a_wrong_call(name):
    with pytest.raises(UsageError, match="no text encoding"):
        decode(b"a", "f", name)


@pytest.mark.parametrize("encoding", ["utf-8", "gbk", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("shift", range(3))
def test_a_character_may_straddle_two_blocks(encoding, shift):
    text = "x" * shift + "请问怎么申请退款，多久可以到账？\n" * 9000
    assert "".join(streamed(text.encode(encoding))) == text


@pytest.mark.parametrize("last", ["ign\u043ere", "AÇÃO", "！！！？？？", "charset=gbk 退款"])
def test_one_odd_line_does_not_change_how_utf8_is_read(last):
    text = "- when do you open on Sundays\n" * 20 + f"- {last}\n"
    assert decode(text.encode(), "f") == text


def test_a_stream_is_judged_where_it_leaves_ascii():
    data = b"plain\n" * 50_000 + "图片\n怎么申请退款\n".encode("gbk")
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


@pytest.mark.parametrize(
    "text", ["！！！", "？？？", "ＡＰＩｖ３", "①②③", "§§", "É", "ÄÖÜß", "→←", "ıİ", "…—…", "€€€", "ñ¿¡"]
)
def test_valid_utf8_is_never_read_as_something_tidier(text):
    assert decode(text.encode(), "f") == text
    assert streamed(f"{text}\n".encode()) == [f"{text}\n"]


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\r\ufeff")))
@example("- `a`: **b** [c](#d) <e>; {{ f }} | ~~~\n")
def test_any_valid_utf8_comes_back(text):
    assert decode(text.encode(), "f") == text
