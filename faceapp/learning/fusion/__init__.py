"""Fusing descriptors by their kernels."""
