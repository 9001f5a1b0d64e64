"""Naming faces, and suggesting who belongs together."""
