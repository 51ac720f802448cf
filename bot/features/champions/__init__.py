"""Moves a server's champion role to the winners of each week."""
