"""The interpreter. It knows no intent, fact or memory: a contract brings those. Start at `pack/model.py`."""
