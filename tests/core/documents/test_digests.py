import pytest

from rulebound.core.documents.digests import digest_of, digest_of_texts

EVERY_CHARACTER = "".join(chr(code) for code in range(0x110000) if not 0xD800 <= code <= 0xDFFF)


@pytest.mark.parametrize("text", ["", EVERY_CHARACTER, "half \ud83d"], ids=["empty", "every character", "surrogate"])
def test_the_quick_digest_of_texts_is_the_usual_one(text):
    for texts in ({"b": text, "a": "x"}, {text: "x", "退": "y"}, [("b", text), ("a", "x")]):
        assert digest_of_texts(texts) == digest_of(texts)
