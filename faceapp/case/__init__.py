"""What a user does with a case, one file for each use. The window and the command line both call these."""
