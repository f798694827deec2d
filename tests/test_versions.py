import pytest

from rulebound.versions import is_enough, is_prerelease, next_version, precedence


def test_build_metadata_is_no_part_of_the_order():
    assert precedence("1.0.0+build.5") == precedence("1.0.0") > precedence("1.0.0-rc.1+build.9")
    assert not is_prerelease("1.0.0+linux-x64")
    assert not is_enough("1.0.0+build.5", "1.0.0+build.6", "patch")


@pytest.mark.parametrize("version", ["1.2.0", "1.2.0+build.5", "1.2.0-rc.1"])
def test_the_next_versions(version):
    assert [next_version(version, step) for step in ("patch", "minor", "major")] == ["1.2.1", "1.3.0", "2.0.0"]


def test_a_prerelease_with_leading_zeros_keeps_its_place():
    assert precedence("1.0.0-rc.00") < precedence("1.0.0-rc.02") < precedence("1.0.0-rc.10")
