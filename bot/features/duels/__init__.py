"""Plays duels: friendly, ranked, relaxed and slow ones, series, rematches and practice."""
