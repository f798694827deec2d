"""Suites of golden cases: loading, checking, snapshots, and grading any implementation."""
