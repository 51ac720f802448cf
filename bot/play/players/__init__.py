"""Who the players are, what they are busy with, and their own data."""
