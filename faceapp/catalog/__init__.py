"""The SQLite files of a case. Query functions take the connection of an open transaction."""
