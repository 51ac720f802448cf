"""Bringing two players together: challenges and the ranked queue."""
