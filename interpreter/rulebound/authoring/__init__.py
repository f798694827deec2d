"""Making and improving a pack: `importing`, `training` and `lint`."""
