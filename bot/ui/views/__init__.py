"""State in, components out. Nothing here waits or changes anything."""
