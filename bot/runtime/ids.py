"""Makes ids for games, invites and their messages."""

from collections.abc import Callable


class Ids:
    """Makes increasing ids from the time.

    An old button thus never names a new game, even after a backup is restored.
    """

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self.last = 0

    def new(self) -> int:
        self.last = max(self.last + 1, int(self._now() * 1_000_000))
        return self.last
