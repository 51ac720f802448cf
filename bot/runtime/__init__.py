"""Machinery that knows nothing of games: timers, stored jobs, caches, locks and signals."""
