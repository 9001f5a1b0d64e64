"""What a case holds and what is left to do, at a glance."""
