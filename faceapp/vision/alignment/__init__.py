"""Placing a face's landmarks, and warping it to a standard frame."""
