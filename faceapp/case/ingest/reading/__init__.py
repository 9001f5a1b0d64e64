"""Finding the files of an import, and having workers read them, their members and their parts."""
