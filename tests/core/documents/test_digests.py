import hashlib

from rulebound.core.documents.digests import digest_of


def test_a_digest_is_of_compact_sorted_json_in_utf_8():
    written = '{"a":["退款",1.5],"b":null}'.encode()
    assert digest_of({"b": None, "a": ("退款", 1.5)}) == "sha256:" + hashlib.sha256(written).hexdigest()


def test_half_of_a_surrogate_pair_has_a_digest_of_its_own():
    assert digest_of("\ud83d") != digest_of("\ud83e")
