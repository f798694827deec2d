import errno
import os

import pytest

from rulebound.diagnostics import RuleboundError
from rulebound.files.atomic import open_atomic, write_atomic


def test_it_makes_folders_and_writes_utf8(tmp_path):
    write_atomic(tmp_path / "a" / "b.txt", "规则\n")
    assert (tmp_path / "a" / "b.txt").read_bytes() == "规则\n".encode()


@pytest.mark.skipif(os.name == "nt", reason="modes and links are POSIX")
def test_it_keeps_the_mode_and_a_link(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.write_text("old")
    real.chmod(0o640)
    link.symlink_to(real)
    write_atomic(link, b"new")
    assert (real.read_text(), real.stat().st_mode & 0o777, link.is_symlink()) == ("new", 0o640, True)


def test_a_full_disk_leaves_the_old_file(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    file = tmp_path / "f"
    file.write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(RuleboundError, match=r"No space left(.|\n)*free some space"):
        write_atomic(file, "new")
    assert (list(tmp_path.iterdir()), file.read_text()) == ([file], "old")


def test_an_interrupt_leaves_nothing(tmp_path):
    with pytest.raises(KeyboardInterrupt), open_atomic(tmp_path / "f") as stream:
        stream.write(b"half")
        raise KeyboardInterrupt
    assert list(tmp_path.iterdir()) == []
