"""Remembering the channels that shut us out, so that asking again costs no refused request."""

from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import discord

from bot.ui.trouble import StillClosed

_TRIES = 3  # refused in a row; from then on, one in each _REST_SECONDS
_REST_SECONDS = 60
_REMEMBERED = 10_000


class _Refusals(NamedTuple):
    in_a_row: int
    last_at: float


class ClosedChannels:
    def __init__(self, monotonic: Callable[[], float]) -> None:
        self._monotonic = monotonic
        self._refusals: OrderedDict[tuple[int, str], _Refusals] = OrderedDict()

    @contextmanager
    def trying(self, channel_id: int, route: str) -> Iterator[None]:
        """Each route counts for itself: a token can work where the bot has no permissions."""
        key, now = (channel_id, route), self._monotonic()
        if (known := self._refusals.get(key)) and known.in_a_row >= _TRIES:
            if now < known.last_at + _REST_SECONDS:
                raise StillClosed
            self._refusals[key] = known._replace(last_at=now)
        try:
            yield
        except discord.Forbidden:
            earlier = self._refusals.pop(key, _Refusals(0, now))
            self._refusals[key] = _Refusals(earlier.in_a_row + 1, now)
            if len(self._refusals) > _REMEMBERED:
                self._refusals.popitem(last=False)
            raise
        self._refusals.pop(key, None)
