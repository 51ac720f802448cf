"""Takes in an interaction and answers it."""
