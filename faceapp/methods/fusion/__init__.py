"""Multiscale LBP and LPQ, fused by kernel discriminant analysis."""
