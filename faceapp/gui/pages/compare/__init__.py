"""The Compare page and its own widgets."""
