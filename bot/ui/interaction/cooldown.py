"""A limit on how fast one person can use the bot."""

import math
from collections import Counter

from bot.play.refusal import Refused

WINDOW_SECONDS = 10
COMMANDS_A_WINDOW = 20
CLICKS_A_WINDOW = 60


class Cooldown:
    """Counts in fixed windows, and forgets everyone at the end of each."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._ends_at = -math.inf
        self._used: Counter[int] = Counter()

    def spend(self, user_id: int, now: float) -> None:
        if now >= self._ends_at:
            self._ends_at, self._used = now + WINDOW_SECONDS, Counter()
        self._used[user_id] += 1
        if self._used[user_id] > self._limit:
            wait = math.ceil(self._ends_at - now)
            raise Refused("cooldown", limit=self._limit, window=WINDOW_SECONDS, seconds=wait)
