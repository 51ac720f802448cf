"""Reads leaderboards, past podiums and a player's stats."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from bot.features.leaderboards.podium_rules import stored_podium
from bot.runtime.scheduler import Scheduler
from bot.store import podiums, standings, stats
from bot.store.database import Database, Db
from bot.store.podiums import Contest, Podium


class PodiumsPage(NamedTuple):
    number: int
    pages: int
    podiums: list[Podium]


@dataclass
class Records:
    db: Database
    scheduler: Scheduler

    async def stats(self, player_id: int, viewer_id: int, today: int) -> stats.Stats:
        return await self.db.read_slow(
            stats.load, player_id, viewer_id, today, self.scheduler.now()
        )

    async def leaderboard(
        self, which: standings.Leaderboard, number: int, size: int, viewer_id: int
    ) -> standings.Page:
        now = self.scheduler.now()
        return await self.db.read_slow(standings.page, which, number, size, viewer_id, now)

    async def past_podiums(
        self, chat_id: int, contest: Contest, number: int, size: int
    ) -> PodiumsPage:
        """Return a page of a chat's podiums, newest first, with `number` brought into range."""

        def read(db: Db) -> PodiumsPage:
            periods = podiums.stored_periods(db, chat_id, contest)
            periods.sort(key=lambda found: (found[1].stop, len(found[1])), reverse=True)
            pages = max(1, math.ceil(len(periods) / size))
            page = max(0, min(number, pages - 1))
            shown = periods[page * size :][:size]
            return PodiumsPage(
                page, pages, [stored_podium(db, chat_id, contest, *p) for p in shown]
            )

        return await self.db.read_slow(read)
