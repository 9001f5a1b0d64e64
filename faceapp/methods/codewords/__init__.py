"""Attribute-enhanced sparse codewords."""
