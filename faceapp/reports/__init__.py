"""What leaves a case as a file."""
