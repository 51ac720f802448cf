"""What races and arenas share: a lobby, entrants, a clock, and standings."""
