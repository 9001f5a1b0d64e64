"""Searching a case with a photo or a description."""
