"""Provides puzzles and Rush, which are played alone on a private board."""
