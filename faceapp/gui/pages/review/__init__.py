"""The Review page and its own widgets."""
