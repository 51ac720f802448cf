"""Turns game state into Discord messages, and keeps those messages current."""
