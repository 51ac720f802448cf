"""Limits how many ranked duels count between the same two players."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.runtime.scheduler import Scheduler
from bot.store import pairs, traces
from bot.store.database import Database
from bot.store.pairs import Meeting
from bot.store.periods import Period
from bot.store.records import Player

MOST_DUELS_A_DAY = 3
MOST_DUELS_A_WEEK = 10


@dataclass
class PairLimit:
    db: Database
    scheduler: Scheduler
    _key: bytes = b""

    async def load(self) -> None:
        self._key = await self.db.read(traces.key)

    async def meetings(self, player_id: int) -> list[Meeting]:
        """Return the player's ranked duels of this week."""
        return await self.db.read(pairs.this_week, player_id, self.scheduler.today())

    def reached_in(self, meetings: Sequence[Meeting], opponent: Player) -> bool:
        """Return whether those meetings use up today's or this week's duels with the opponent."""
        if len(meetings) < MOST_DUELS_A_DAY:
            return False
        same: list[int | bytes] = [opponent.id]
        if any(isinstance(who, bytes) for who, _ in meetings):
            same.append(traces.hashed(self._key, opponent.id))
        if len(days := [day for who, day in meetings if who in same]) < MOST_DUELS_A_DAY:
            return False
        week = Period.WEEK.days_containing(today := self.scheduler.today())
        return (
            days.count(today) >= MOST_DUELS_A_DAY
            or sum(day in week for day in days) >= MOST_DUELS_A_WEEK
        )

    async def reached(self, one: Player, other: Player) -> bool:
        return self.reached_in(await self.meetings(one.id), other)
