"""Turns state into components. Nothing here waits or changes anything."""
