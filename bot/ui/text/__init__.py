"""The catalogues, and Discord's markdown."""
