"""Grades any implementation against a suite: running it, serving its tools, scoring, ratings and the scorecard."""
