"""Sends what the bot says without being asked."""
