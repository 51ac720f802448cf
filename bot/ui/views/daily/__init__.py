"""Draws the daily puzzle, its table, its panels, and the morning post."""
