"""Plays solo games, and holds what the daily puzzle shares with them."""
