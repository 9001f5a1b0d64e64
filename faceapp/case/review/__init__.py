"""Checking candidates by eye."""
