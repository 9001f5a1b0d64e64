"""Searching a case with a photo."""
