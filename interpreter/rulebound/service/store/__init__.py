"""What the service keeps: the run log, the review queue, reviewed memory, approvals and the active release."""
