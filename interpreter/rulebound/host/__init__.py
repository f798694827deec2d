"""What the engine may not reach itself: records, approvals and the host's tools, bound into an `Agent`."""
