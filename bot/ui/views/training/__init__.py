"""Draws puzzles, Rush and their records."""
