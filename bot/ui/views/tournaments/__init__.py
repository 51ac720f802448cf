"""Draws races and arenas."""
