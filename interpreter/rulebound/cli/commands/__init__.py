"""One file for each command. Its function `command` parses, calls one thing, and shows the result."""
