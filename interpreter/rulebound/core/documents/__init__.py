"""YAML and JSON Schema: reading, checking and editing a file, with the place of every problem."""
