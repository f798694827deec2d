"""The general kinds of stage. Each file has a kind's `Stage` subclass, and the function that reads its entry."""
