"""What was done: searches, verdicts, the audit log and its seals."""
