"""Gathering what a report says."""
