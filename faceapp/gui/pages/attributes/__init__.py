"""The Attributes page and its own widgets."""
