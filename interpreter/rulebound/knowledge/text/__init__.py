"""The terms, features and codes of a question, and the log that was pasted with it."""
