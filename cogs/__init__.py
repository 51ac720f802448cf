"""Holds the discord.py extensions. Each reads an interaction, calls a feature, and answers."""
