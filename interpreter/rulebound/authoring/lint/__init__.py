"""The mistakes that do not stop a pack from loading, but that `check` and `release` look for."""
