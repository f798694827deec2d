"""What differs between two packs: their rules, the decisions that this changes, and why. Start at `comparing`."""
