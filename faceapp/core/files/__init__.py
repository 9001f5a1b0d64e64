"""Files on a disk and their paths, on every system."""
