"""Saying no."""


class Refused(Exception):
    """Nothing changed. `reason` names the message in the catalogue, and `details` fill it in."""

    def __init__(self, reason: str, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


class Busy(Refused):
    """The bot has no room for another game."""
