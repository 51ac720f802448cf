"""Lets a server's moderators and the bot's operator stop a player, in every other feature."""
