"""Dialogs. They are shown with `open`, so that no nested event loop runs."""
