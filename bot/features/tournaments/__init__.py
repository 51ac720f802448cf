"""Runs races and arenas, which share a lobby, entrants, a clock and standings."""
