"""Keeping a case sound and in order."""
