"""The Gallery page and its own widgets."""
