"""Game state as Discord messages, and keeping those messages up to date."""
