from rulebound.phrases import clipped, counted, shortened, some


def test_only_one_is_singular():
    assert [counted(number, "row") for number in (0, 1, 1200)] == ["0 rows", "1 row", "1,200 rows"]


def test_a_long_list_counts_the_rest():
    assert (some("ab", 2), some("abc", 2)) == ("a, b", "a, b and 1 more")


def test_the_ellipsis_counts_towards_the_limit():
    assert (clipped("abc", 3), clipped("abcd", 3), shortened(" a\n b  c", 4)) == ("abc", "ab…", "a b…")
