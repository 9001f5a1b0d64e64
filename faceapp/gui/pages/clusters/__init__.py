"""The Clusters page and its own widgets."""
