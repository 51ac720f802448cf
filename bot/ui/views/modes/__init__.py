"""One module a mode: what its board says, and its lines on the stats card."""
