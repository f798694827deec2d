"""The knowledge contract: a question in; an answer with evidence, an offer or a handoff out."""
