"""Fitting weights from examples, and measuring how well they route."""
