"""From pixels to faces and their descriptors."""
