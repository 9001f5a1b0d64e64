"""The Activity page and its own widgets."""
