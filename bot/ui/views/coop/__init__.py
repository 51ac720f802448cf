"""Draws co-op games."""
