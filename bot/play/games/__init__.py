"""Making a move, the turn clock, offers, and the end of a game."""
