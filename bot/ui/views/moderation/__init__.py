"""Draws the moderators' panels."""
