"""The default: the pack's own vectors."""
