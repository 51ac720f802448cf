"""Answers "what day is it for me?" for the board, the reminder, the countdown and the streak."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bot.core.days import day_in
from bot.core.zones import UTC
from bot.engine.words import languages
from bot.runtime.scheduler import Scheduler
from bot.runtime.signal import Signal
from bot.store import daily, listings, players, servers
from bot.store.database import Database, Db


class PlayerDay(NamedTuple):
    zone: str
    date: int  # in that zone
    language: str | None  # that the player has chosen, or else their server's, if it has one
    day: int  # whose puzzle they get now
    day_zone: str  # in which that puzzle counts as played


def player_day(db: Db, player_id: int, now: float, guild_id: int | None = None) -> PlayerDay:
    """Return a player's day in a server, or else in the one where they last played the daily.

    They get their date's puzzle, unless a change of zone would skip one that they have not missed.
    """
    own = players.load(db, player_id).preferences
    server = servers.load(db, guild_id or daily.home_of(db, player_id))
    zone = own.zone or server.zone or UTC
    language = own.language if own.language in languages() else server.puzzle_language
    date = day_in(zone, now)
    if last := daily.last_played(db, player_id):
        following, old_zone = last[0] + 1, last[1] or UTC
        if day_in(old_zone, now) <= following < date:
            another_is_skipped = following + 1 < date
            return PlayerDay(
                zone, date, language, following, old_zone if another_is_skipped else zone
            )
    return PlayerDay(zone, date, language, date, zone)


@dataclass
class PlayerDays:
    db: Database
    scheduler: Scheduler
    home_moved: Signal[int] = field(default_factory=Signal)  # with the player's id

    async def of(self, player_id: int, guild_id: int | None = None) -> PlayerDay:
        return await self.db.read(player_day, player_id, self.scheduler.now(), guild_id)

    async def listed_at_home(self, player_id: int) -> int | None:
        """Return the server where the player last played the daily, if it still lists them."""
        home = await self.db.read(daily.home_of, player_id)
        return home if home in await self.db.read(listings.chats_of, player_id) else None

    async def note_played_in(self, player_id: int, guild_id: int | None) -> None:
        """Make a server the player's home for the daily. A DM changes nothing."""
        if guild_id and guild_id != await self.db.read(daily.home_of, player_id):
            await self.db.write(daily.save_home, player_id, guild_id)
            self.home_moved.announce(player_id)
