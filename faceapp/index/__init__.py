"""Memory-mapped files that a search scans."""
