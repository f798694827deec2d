"""Finds the questions and answers of an FAQ that is written as a page."""
