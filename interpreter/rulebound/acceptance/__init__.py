"""Holding an implementation to golden cases: a pack in `suites`, and any agent in `grading`."""
