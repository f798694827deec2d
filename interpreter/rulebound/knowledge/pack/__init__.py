"""The files that only a knowledge pack has, and what it asks of the others."""
