"""Runs a pack on one input. Nothing here reads a file, a clock or a random number."""
