"""Manages the lettered tiles, which are application emojis."""
