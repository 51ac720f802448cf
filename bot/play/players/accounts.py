"""A player's own data: settings, record and export."""

from dataclasses import dataclass
from typing import Any

from bot.play.days import UTC, day_in
from bot.play.events import Events
from bot.play.games.matches import Matches
from bot.play.players.directory import PlayerDirectory
from bot.play.refusal import Refused
from bot.play.servers import Place
from bot.runtime.scheduler import Scheduler
from bot.store import daily, export, listings, players, standings, stats
from bot.store.database import Database
from bot.store.records import Player


@dataclass
class Accounts:
    db: Database
    scheduler: Scheduler
    events: Events
    players: PlayerDirectory
    matches: Matches

    async def set_preferences(self, player: Player, **changes: Any) -> None:
        async with self.players.locks[player.id]:
            preferences = player.preferences._replace(**changes)
            unfinished = await self.matches.unfinished(player.id)
            await self.db.write(players.save_preferences, player, preferences)
            relisted, player.preferences = (
                preferences.listed != player.preferences.listed,
                preferences,
            )
            if relisted:
                chats = await self.db.read(listings.chats_of, player.id)
                await self.db.write(listings.plan_edits, chats, self.scheduler.now())
                self.events.listings_changed.announce()
        for match in unfinished:
            self.events.restyled.announce(match)

    async def stats(self, player: Player, viewer_id: int, place: Place) -> stats.Stats:
        now, last = self.scheduler.now(), await self.db.read(daily.last_opened, player.id)
        # A streak stands until its next day is over, both where they last played and here.
        zones = [place.zone_for(player), *([last[1] or UTC] if last else [])]
        today = min(day_in(zone, now) for zone in zones)
        return await self.db.report(stats.load, player.id, viewer_id, today, now)

    async def leaderboard(
        self, which: standings.Leaderboard, number: int, size: int, viewer_id: int
    ) -> standings.Page:
        now = self.scheduler.now()
        return await self.db.report(standings.page, which, number, size, viewer_id, now)

    async def export(self, player_id: int, largest_bytes: int) -> export.Export:
        await self.scheduler.load.give_way()
        file = await self.db.report(export.as_file, player_id, largest_bytes)
        if len(file.content) > largest_bytes:
            raise Refused("export-too-large")
        return file
