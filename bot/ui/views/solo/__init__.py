"""Draws solo games, and what the daily puzzle shares with them."""
