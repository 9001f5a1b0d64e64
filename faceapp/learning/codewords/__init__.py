"""Coding patches as sparse codewords."""
