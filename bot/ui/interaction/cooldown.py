"""Limits how fast one person can use the bot."""

import math
from collections.abc import Callable

from cachetools import TTLCache
from discord import app_commands

from bot.core.refusal import Refused

WINDOW_SECONDS = 10
COMMANDS_A_WINDOW = 20
CLICKS_A_WINDOW = 60
_MOST_PEOPLE = 100_000  # that are counted at a time


class Cooldown:
    """Counts each person's uses in a window that begins with their first."""

    def __init__(self, limit: int, monotonic: Callable[[], float]) -> None:
        self._limit, self._monotonic = limit, monotonic
        self._windows: TTLCache[int, app_commands.Cooldown] = TTLCache(
            _MOST_PEOPLE, WINDOW_SECONDS, monotonic
        )

    def spend(self, user_id: int) -> None:
        """Count one use, and refuse it if it is one too many."""
        if (window := self._windows.get(user_id)) is None:
            window = self._windows[user_id] = app_commands.Cooldown(self._limit, WINDOW_SECONDS)
        if wait := window.update_rate_limit(self._monotonic()):
            seconds = math.ceil(round(wait, 3))
            raise Refused("cooldown", limit=self._limit, window=WINDOW_SECONDS, seconds=seconds)
