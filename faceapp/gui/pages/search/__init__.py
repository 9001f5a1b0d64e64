"""The Search page and its own widgets."""
