"""Normalising text, and finding terms, features and patterns in it."""
