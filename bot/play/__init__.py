"""Running games: turns, challenges, matchmaking and ratings. Knows no Discord."""
