"""Exact (Clopper–Pearson) bounds on a share."""

from dataclasses import dataclass
from typing import Any

_TAIL = 0.025


def lower_bound(count: int, total: int, alpha: float) -> float:
    """The true share is below this with a probability of at most `alpha`."""
    # SciPy is a heavy library that few commands need.
    from scipy.special import betaincinv

    return float(betaincinv(count, total - count + 1, alpha)) if count and alpha else 0.0


@dataclass(frozen=True)
class Share:
    """`count` of `total`, with a two-sided 95% interval. Of nothing there is no share, so all three are None."""

    count: int
    total: int

    @property
    def value(self) -> float | None:
        return self.count / self.total if self.total else None

    @property
    def low(self) -> float | None:
        return lower_bound(self.count, self.total, _TAIL) if self.total else None

    @property
    def high(self) -> float | None:
        return 1 - lower_bound(self.total - self.count, self.total, _TAIL) if self.total else None

    def to_dict(self) -> dict[str, Any]:
        shares = {"value": self.value, "low": self.low, "high": self.high}
        rounded = {name: None if share is None else round(share, 4) for name, share in shares.items()}
        return {"count": self.count, "total": self.total, **rounded}
