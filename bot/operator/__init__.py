"""Provides the commands and endpoints for the person who hosts the bot."""
