"""Produces text from the catalogues, and formats it in Discord's markdown."""
