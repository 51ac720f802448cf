"""The lettered tiles, which are application emojis."""
