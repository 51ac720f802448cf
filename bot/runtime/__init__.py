"""Provides timers, stored jobs, caches, locks and signals, which know nothing of games."""
