"""Draws duels, and the invites that lead to them."""
