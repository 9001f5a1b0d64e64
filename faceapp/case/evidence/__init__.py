"""Listing the evidence, and marking it."""
