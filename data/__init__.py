"""Word lists, tiles and translations, read through importlib.resources."""
