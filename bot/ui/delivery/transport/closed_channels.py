"""Remembers the channels that shut the bot out, so that asking again costs no invalid request."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import discord
from cachetools import LRUCache

from bot.ui.failures import Failure, StillClosed, diagnose

# After so many forbidden calls in a row, one is made in each _REST_SECONDS.
_MOST_TRIES_IN_A_ROW = 3
_REST_SECONDS = 60
_MOST_REMEMBERED = 10_000


class _Forbidden(NamedTuple):
    in_a_row: int
    last_at: float


class ClosedChannels:
    def __init__(self, monotonic: Callable[[], float]) -> None:
        self._monotonic = monotonic
        self._forbidden: LRUCache[tuple[int, str], _Forbidden] = LRUCache(_MOST_REMEMBERED)

    @contextmanager
    def trying(self, channel_id: int, route: str) -> Iterator[None]:
        """Run a call in the block, or raise StillClosed if it was forbidden a moment ago.

        Each route counts for itself, since a token can work where the bot has no permissions.
        """
        key, now = (channel_id, route), self._monotonic()
        if (known := self._forbidden.get(key)) and known.in_a_row >= _MOST_TRIES_IN_A_ROW:
            if now < known.last_at + _REST_SECONDS:
                raise StillClosed
            self._forbidden[key] = known._replace(last_at=now)
        try:
            yield
        except discord.Forbidden as error:
            if diagnose(error) is not Failure.TRANSIENT:
                earlier = self._forbidden.get(key, _Forbidden(0, now))
                self._forbidden[key] = _Forbidden(earlier.in_a_row + 1, now)
            raise
        self._forbidden.pop(key, None)
