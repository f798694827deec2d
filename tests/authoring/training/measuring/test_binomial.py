import pytest
from scipy.stats import binomtest

from rulebound.authoring.training.measuring.binomial import Share, lower_bound


@pytest.mark.parametrize(("count", "total"), [(0, 7), (7, 7), (1, 2), (81, 263), (2999, 3000)])
def test_the_interval_is_scipys_exact_one(count, total):
    share = Share(count, total)
    assert (share.low, share.high) == pytest.approx(tuple(binomtest(count, total).proportion_ci(method="exact")))


def test_29_right_answers_are_the_fewest_that_show_90_per_cent():
    assert lower_bound(28, 28, 0.05) < 0.9 < lower_bound(29, 29, 0.05)


def test_there_is_no_share_of_nothing():
    assert Share(0, 0).to_dict() == {"count": 0, "total": 0, "value": None, "low": None, "high": None}
