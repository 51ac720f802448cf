"""Manage the lettered tiles, which are application emojis."""
