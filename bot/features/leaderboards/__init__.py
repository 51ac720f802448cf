"""Keeps the ranked leaderboards, podiums and stats, and resets a server's tables."""
