"""Tracks which messages show a game, an invite or a tournament, and keeps them current."""
