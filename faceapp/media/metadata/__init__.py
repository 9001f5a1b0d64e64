"""What a file says of when and where it was made."""
