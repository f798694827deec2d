"""What `rulebound init` makes: the starter, a pack from labelled examples, or a copy. Start at `creating`."""
