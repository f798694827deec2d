"""From the questions that went unanswered to proposals that an owner can accept."""
