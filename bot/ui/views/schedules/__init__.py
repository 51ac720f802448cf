"""Draws the admin's panels for schedules."""
