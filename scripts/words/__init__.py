"""`make words`."""
