"""One module a mode, with all that is special to it."""
