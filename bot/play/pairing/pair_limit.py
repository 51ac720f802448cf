"""How many ranked duels count between the same two players."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from bot.play.players.ratings import NEWCOMER, is_provisional
from bot.runtime.scheduler import DAY_SECONDS, Scheduler
from bot.store import games
from bot.store.database import Database
from bot.store.records import Player

A_DAY = 3
A_WEEK = 10


class RecentDuels(NamedTuple):
    """A player's ranked duels by opponent, with None for opponents who have been deleted."""

    today: Counter[int | None]
    this_week: Counter[int | None]

    def at_limit(self, opponent: Player) -> bool:
        # A newcomer may be a deleted opponent who has come back, which must not lift the limit.
        known = not is_provisional((opponent.skill or NEWCOMER).duels)
        same = [opponent.id] if known else [opponent.id, None]
        today, this_week = (sum(duels[who] for who in same) for duels in self)
        return today >= A_DAY or this_week >= A_WEEK


@dataclass
class PairLimit:
    db: Database
    scheduler: Scheduler

    async def recent_duels(self, player_id: int) -> RecentDuels:
        today = self.scheduler.today()
        monday = today - (today + 3) % 7  # day 0 was a Thursday
        starts = await self.db.read(games.ranked_starts, player_id, monday * DAY_SECONDS)
        return RecentDuels(
            today=Counter(opponent for opponent, start in starts if start >= today * DAY_SECONDS),
            this_week=Counter(opponent for opponent, _ in starts),
        )

    async def reached(self, one: Player, other: Player) -> bool:
        """Whether no more duels between the two count, today or this week."""
        ones, others = [await self.recent_duels(player.id) for player in (one, other)]
        return ones.at_limit(other) or others.at_limit(one)
