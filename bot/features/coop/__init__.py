"""Plays co-op: one board for a channel, on which anyone may guess."""
