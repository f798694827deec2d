"""Finding a pack; and building, signing, verifying, comparing and activating its releases."""
