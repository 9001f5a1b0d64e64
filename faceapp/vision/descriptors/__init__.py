"""From an aligned face to numbers that can be compared."""
