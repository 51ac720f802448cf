"""Runs what a server has the bot do every day or every week, and says honestly how it is going."""
