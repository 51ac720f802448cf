"""Brings two players together, by a challenge or through the ranked queue."""
