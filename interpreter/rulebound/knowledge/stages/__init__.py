"""The stage kinds that the knowledge contract brings."""
