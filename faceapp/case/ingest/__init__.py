"""Bringing photos and their faces into a case."""
