"""A player's own data: settings, record, export and deletion."""

from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from typing import Any

from bot.play.events import Events
from bot.play.games.matches import Matches
from bot.play.games.moves import Moves
from bot.play.games.offers import Offers
from bot.play.pairing.invite import Closure, Invite
from bot.play.pairing.invites import Invites
from bot.play.players.activities import Activities
from bot.play.players.directory import PlayerDirectory
from bot.play.refusal import Refused
from bot.runtime.scheduler import Scheduler
from bot.store import players, privacy, standings, stats
from bot.store.database import Database, StorageError
from bot.store.records import Player, Preferences


@dataclass
class Accounts:
    db: Database
    scheduler: Scheduler
    events: Events
    players: PlayerDirectory
    activities: Activities
    matches: Matches
    moves: Moves
    offers: Offers
    invites: Invites

    async def set_preferences(self, player: Player, **changes: Any) -> None:
        async with self.players.locks[player.id]:
            preferences = player.preferences._replace(**changes)
            unfinished = await self.matches.unfinished(player.id)
            await self.db.write(players.save_preferences, player, preferences)
            player.preferences = preferences
        for match in unfinished:
            self.events.changed.announce(match)

    async def stats(self, player_id: int, viewer_id: int) -> stats.Stats:
        today, now = self.scheduler.today(), self.scheduler.now()
        return await self.db.report(stats.load, player_id, viewer_id, today, now)

    async def leaderboard(
        self, which: standings.Leaderboard, number: int, size: int, viewer_id: int
    ) -> standings.Page:
        now = self.scheduler.now()
        return await self.db.report(standings.page, which, number, size, viewer_id, now)

    async def export(self, player_id: int) -> dict[str, list[dict[str, Any]]]:
        return await self.db.report(privacy.export, player_id)

    async def erase(self, player: Player) -> None:
        for asking in [invite for invite in self.invites if invite.guest_id == player.id]:
            with suppress(Refused):  # it closed meanwhile
                await self.invites.withdraw(asking)
        async with self.players.locks[player.id], AsyncExitStack() as no_moves:
            for invite in self.activities.of(player.id, Invite):
                await self.invites.close(invite, Closure.WITHDRAWN)
            for match in await self.matches.unfinished(player.id):
                if match.game.sides > 1:
                    with suppress(Refused):  # it ended meanwhile
                        await self.moves.resign(match, player.id)
                await no_moves.enter_async_context(match.lock)
            await self.db.write(privacy.erase, player.id)
            self._forget(player)
        with suppress(StorageError):  # later writes overwrite the log in any case
            await self.db.empty_log()

    def _forget(self, player: Player) -> None:
        player.preferences, player.skill = Preferences(), None
        for match in self.matches.cache.alive():
            if seat := match.seat_of(player.id):
                match.seats.remove(seat)
                self.activities.remove(player.id, match)
                if match.offer:
                    self.offers.forget(match)
                    self.events.changed.announce(match)
                if not match.seats:
                    self.matches.cache.remove(match.id)
                self.events.seat_erased.announce(match, seat.side)
