"""Ids for games, invites and their messages."""

from collections.abc import Callable


class Ids:
    """Built on the time, so that an old button never names a new game, even after a restore."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self.last = 0

    def new(self) -> int:
        self.last = max(self.last + 1, int(self._now() * 1_000_000))
        return self.last
