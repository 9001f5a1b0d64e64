"""The open case, and the threads and jobs that work on it."""
