"""Learning the hierarchy of local metrics."""
