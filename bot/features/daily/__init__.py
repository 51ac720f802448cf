"""Runs the daily puzzle, with its tables, morning posts and reminders."""
