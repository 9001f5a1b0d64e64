"""The Overview page and its own widgets."""
