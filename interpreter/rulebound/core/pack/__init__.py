"""The only loader: YAML, then schema, then cross-checks, then an immutable pack."""
