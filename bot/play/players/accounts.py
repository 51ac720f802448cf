"""A player's own data: settings, record, export and deletion."""

from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from typing import Any

from bot.play.days import UTC, day_in
from bot.play.events import Events
from bot.play.games.match import Match
from bot.play.games.matches import Matches
from bot.play.games.moves import Moves
from bot.play.games.offers import Offers
from bot.play.pairing.invite import Closure
from bot.play.pairing.invites import Invites
from bot.play.players.activities import Activities
from bot.play.players.directory import PlayerDirectory
from bot.play.servers import Place
from bot.runtime.scheduler import Scheduler
from bot.store import daily, invites, listings, players, privacy, standings, stats
from bot.store.database import Database, Db, StorageError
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

    async def export(self, player_id: int) -> dict[str, list[dict[str, Any]]]:
        return await self.db.report(privacy.export, player_id)

    async def erase(self, player: Player) -> None:
        """One transaction, so that a deletion that fails has forfeited and closed nothing."""
        async with self.players.locks[player.id], AsyncExitStack() as held:
            await self.offers.made_by(player.id)  # loads their boards, to take the offers off
            unfinished = await self.matches.unfinished(player.id)
            for match in unfinished:
                await held.enter_async_context(match.lock)
            forfeits = [
                (match, match.game.resign(match.require_seat(player.id).side))
                for match in unfinished
                if not match.ended and _ends_without_them(match)
            ]
            closing = [i for i in self.invites if player.id in (i.host.id, i.guest_id)]
            for invite in closing:
                held.enter_context(invite.being_closed())
            now, today = self.scheduler.now(), self.scheduler.today()

            def erase(db: Db) -> list[Callable[[], None]]:
                endings = [self.moves.record_end(db, match, game, now) for match, game in forfeits]
                for invite in closing:
                    invites.remove(db, invite.id)
                privacy.erase(db, player.id, today, now)
                return endings

            for conclude in await self.db.write(erase):
                conclude()
            for invite in closing:
                self.invites.closed(invite, Closure.ERASED)
            self._forget(player)
        with suppress(StorageError):  # later writes overwrite the log in any case
            await self.db.empty_log()

    def _forget(self, player: Player) -> None:
        player.preferences, player.skill = Preferences(), None
        for match in self.matches.cache.alive():
            if seat := match.seat_of(player.id):
                match.seats.remove(seat)
                self.activities.remove(player.id, match)
                if match.offer or (match.mode.open_to_all and match.seats):
                    self.offers.forget(match)
                    self.events.changed.announce(match)
                if not match.seats:
                    self.matches.cache.remove(match.id)
                self.events.seat_erased.announce(match, seat.side)
        self.events.player_erased.announce(player.id)
        self.events.listings_changed.announce()


def _ends_without_them(match: Match) -> bool:
    """In a way that others see. A game of one's own is only deleted."""
    return len(match.seats) == 1 if match.mode.open_to_all else match.game.sides > 1
