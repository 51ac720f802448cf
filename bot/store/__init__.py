"""The SQLite database. All SQL lives in this package."""
