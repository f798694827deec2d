"""What is done with labelled texts: fitting weights, measuring a pack, and making a new one."""
