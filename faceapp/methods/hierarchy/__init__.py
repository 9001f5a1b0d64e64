"""A tree of learned local metrics."""
