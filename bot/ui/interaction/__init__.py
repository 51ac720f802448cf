"""Taking in an interaction and answering it."""
