"""Small shared types, errors and progress."""
