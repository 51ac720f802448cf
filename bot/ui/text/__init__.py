"""Produce text from the catalogues, and format it in Discord's markdown."""
