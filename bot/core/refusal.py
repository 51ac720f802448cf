"""Defines the error by which any part of the bot says no to a player."""


class Refused(Exception):
    """The player's request was turned down, and nothing has changed.

    `reason` is the id of a message in the catalogue, and `details` are its variables.
    """

    def __init__(self, reason: str, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


class Busy(Refused):
    """The bot has no room for another game."""
