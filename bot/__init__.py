"""Transwordle. Only `bot.engine` is public."""
