"""How long work tells its caller how far it has got."""

from collections.abc import Callable

Progress = Callable[[int, int | None], None]
"""Takes how much is done and, where that is known, out of how much."""
