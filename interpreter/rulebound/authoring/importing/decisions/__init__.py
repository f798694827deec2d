"""Makes a pack from a decision table in a spreadsheet, and keeps it in step with that."""
