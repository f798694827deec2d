"""From a question to ranked intents. Start at `router`."""
