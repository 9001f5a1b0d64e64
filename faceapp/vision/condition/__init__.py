"""A face's condition, and what it does to the chance that a stranger looks alike."""
