"""Removing photos and people for good."""
