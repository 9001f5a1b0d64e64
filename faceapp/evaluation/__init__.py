"""Benchmark protocols, run through the same code as a search by a user."""
