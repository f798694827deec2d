"""Gated agents from rules kept as data."""
