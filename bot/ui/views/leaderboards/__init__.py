"""Draws the ranked leaderboard and the stats card."""
