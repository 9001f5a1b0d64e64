"""From bytes to frames and facts. It knows file formats, and nothing of faces."""
