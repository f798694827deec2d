"""How well a pack does on labelled questions, and the thresholds that reach a target precision."""
