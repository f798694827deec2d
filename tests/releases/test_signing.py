import os
from textwrap import indent

import pytest
from cryptography.hazmat.primitives.serialization import PrivateFormat

import rulebound
from rulebound.diagnostics import PackError, UsageError
from rulebound.releases.archive import read_release
from rulebound.releases.container import pack_entries, unpack_entries
from rulebound.releases.folder import activate, active
from tests.releasing import codes, key_pair, release


@pytest.fixture
def keys(tmp_path):
    return key_pair(tmp_path, "team")


@pytest.mark.parametrize("private_format", [PrivateFormat.PKCS8, PrivateFormat.OpenSSH])
def test_a_signed_release_is_reproducible_and_loads_under_its_key(folder, out, tmp_path, private_format):
    private, public = key_pair(tmp_path, "key", private_format)
    info = release(folder, out, signing_key=private)
    assert info.signed
    assert release(folder, tmp_path / "again", signing_key=private).path.read_bytes() == info.path.read_bytes()
    for trusted in (None, public, str(public), [public], public.read_text(), [public.read_bytes()]):
        assert rulebound.load(info.path, trusted_keys=trusted).digest == info.digest


def test_with_a_trusted_key_nothing_else_loads(folder, out, tmp_path, keys):
    unsigned = release(folder, out).path
    activate(out, "1.0.0", who="ops", why="")
    strange = release(folder, tmp_path / "other", signing_key=key_pair(tmp_path, "other.key")[0]).path
    refused = dict.fromkeys((folder, "invoice-exceptions", unsigned, out), "not_signed") | {strange: "untrusted_key"}
    for reference, code in refused.items():
        with pytest.raises(PackError) as caught:
            rulebound.load(reference, trusted_keys=[keys[1]])
        assert codes(caught) == [code]


def test_a_signature_does_not_carry_over_to_other_rules(folder, out, keys):
    signature = unpack_entries(release(folder, out, signing_key=keys[0]).path.read_bytes(), "x")["manifest.sig"]
    other = unpack_entries(release(folder, out, "1.0.1").path.read_bytes(), "x")
    for trusted in (None, keys[1]):
        with pytest.raises(PackError, match="signature does not hold"):
            read_release(pack_entries(other | {"manifest.sig": signature}), "x", trusted)


def test_commands_honour_the_environment(cli, folder, out, tmp_path, keys, monkeypatch):
    signed, unsigned = release(folder, out, signing_key=keys[0]).path, release(folder, out, "1.0.1").path
    monkeypatch.setenv("RULEBOUND_TRUSTED_KEYS", os.pathsep.join(map(str, (key_pair(tmp_path, "old")[1], keys[1]))))
    assert cli("ask", signed, "open").status == 0
    calls = [("ask", unsigned, "open"), ("ask", folder, "open"), ("test", folder), ("activate", out, "1.0.1")]
    for arguments in (*calls, ("diff", signed, folder), ("diff", "HEAD:rules", signed)):
        finished = cli(*arguments)
        assert (finished.status, "only signed releases load" in finished.err) == (1, True), arguments
    assert active(out) is None


@pytest.mark.parametrize("private_format", [PrivateFormat.PKCS8, PrivateFormat.OpenSSH])
def test_one_file_may_hold_several_keys_and_none_is_dropped_in_silence(folder, out, tmp_path, private_format):
    private, public = key_pair(tmp_path, "new", private_format)
    path, first = release(folder, out, signing_key=private).path, key_pair(tmp_path, "old")[1].read_text()
    for margin in ("", "  ", "\t"):
        both = f"The old key\n{first}{indent(public.read_text(), margin)}".replace("\n", "\r\n")
        assert rulebound.load(path, trusted_keys=both).version == "1.0.0"
    with pytest.raises(PackError, match="not trusted"):
        rulebound.load(path, trusted_keys=first + indent(public.read_text(), " # "))
    with pytest.raises(UsageError, match="the key:4: the key on this line"):
        rulebound.load(path, trusted_keys=first + "x" + public.read_text()[1:])


def test_a_wrong_key_never_switches_the_check_off(folder, out, tmp_path, keys):
    path = release(folder, out, signing_key=keys[0]).path
    (tmp_path / "empty.pub").write_text("")
    for trusted in ([], "", tmp_path / "missing.pub", tmp_path / "empty.pub", keys[0], keys[0].read_text()):
        with pytest.raises(UsageError) as caught:
            rulebound.load(path, trusted_keys=trusted)
        assert keys[0].read_text().splitlines()[1] not in str(caught.value)


@pytest.mark.parametrize("private_format", [PrivateFormat.PKCS8, PrivateFormat.OpenSSH])
def test_signing_says_what_is_wrong_with_the_key(folder, out, tmp_path, keys, monkeypatch, private_format):
    with pytest.raises(UsageError, match="needs the private one"):
        release(folder, out, signing_key=keys[1])
    locked, _ = key_pair(tmp_path, "locked", private_format, password=b"a test password")
    with pytest.raises(UsageError, match="RULEBOUND_KEY_PASSWORD"):
        release(folder, out, signing_key=locked)
    monkeypatch.setenv("RULEBOUND_KEY_PASSWORD", "a test password")
    assert release(folder, out, signing_key=locked).signed
