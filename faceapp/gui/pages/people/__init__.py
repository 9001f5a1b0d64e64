"""The People page and its own widgets."""
