"""Keeps the bot's data in SQLite. All SQL lives in this package."""
