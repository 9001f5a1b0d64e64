"""Rebuilds the shipped weights: python -m resources.recipes LFW_IMAGES."""
