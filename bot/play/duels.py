"""Starting duels: from invites, against the computer, and again after one has ended."""

from collections.abc import Sequence
from typing import Any

from bot.engine import Game, load_words
from bot.engine.computer import Level
from bot.play import ratings
from bot.play.context import Context
from bot.play.places import Place, Servers
from bot.play.refusal import Refused
from bot.play.roster import Roster
from bot.play.tables import Tables
from bot.store import games, invites
from bot.store.records import (
    Closure,
    Invite,
    Kind,
    Ping,
    Player,
    RematchOffer,
    Screen,
    Seat,
    Table,
)

REMATCH_SECONDS = 120


class Duels:
    def __init__(self, context: Context, roster: Roster, servers: Servers, tables: Tables) -> None:
        self._context = context
        self._roster = roster
        self._servers = servers
        self._tables = tables

    async def from_invites(self, used: Sequence[Invite], taker: Seat | None = None) -> Table:
        """Seat one host and a taker, or two hosts. The caller holds both players' locks."""
        seats = [Seat(invite.host, invite.guild_id) for invite in used] + ([taker] if taker else [])
        ranked = used[0].terms.ranked
        table = self._new(Kind.RANKED if ranked else Kind.FRIENDLY, used[0].language, seats)
        now = self._context.now()
        await self._context.db.write(invites.turn_into_duel, used, table, _screen_sides(used), now)
        for screen, side in _screen_sides(used).items():
            screen.subject_id, screen.side = table.id, side
            table.screens.append(screen)
        for invite in used:
            invite.screens = [screen for screen in invite.screens if screen not in table.screens]
            self._roster.close_invite(invite, Closure.STARTED)
        table.pings = (Ping.DUEL_STARTED, tuple(range(len(used))))  # a taker is looking already
        return self._tables.begin(table)

    async def practice(
        self, player: Player, place: Place, level: Level, language: str | None
    ) -> Table:
        async with self._roster.locks[player.id]:
            if (live := self._roster.duels.get(player.id)) and live.kind is Kind.PRACTICE:
                return live
            self._roster.require_free(player)
            self._servers.require_games(place)
            language = self._servers.language(language, player, place)
            seats = [Seat(player, place.guild_id), Seat(None)]
            table = self._new(Kind.PRACTICE, language, seats, level=level)
            await self._context.db.write(games.create, table, self._context.now())
            return self._tables.begin(table)

    async def rematch(self, old: Table, player_id: int, place: Place) -> Table | None:
        """Ask for a rematch. Returns the new duel once both have asked."""
        async with self._roster.locks.all(*(player.id for player in old.players)):
            side = self._tables.side_of(old, player_id)
            player, opponent = old.seats[side].player, old.seats[1 - side].player
            assert player
            if old.rematched:
                raise Refused("rematch-started")
            self._roster.require_free(player)
            if old.kind is Kind.PRACTICE:
                self._servers.require_games(place)
                return await self._start_rematch(old, Kind.PRACTICE, side, place)
            self._servers.require_duels(place)
            if opponent is None:
                raise Refused("rematch-opponent-gone")
            self._roster.require_available(opponent)
            if not self._servers.may_meet(place.guild_id, old.seats[1 - side].guild_id):
                raise Refused("other-servers-off")
            ranked = old.kind is Kind.RANKED and not await ratings.played_out(
                self._context, player, opponent
            )
            offer = old.open_offer(self._context.now())
            if offer is None or offer.ranked != ranked:
                await self._offer_rematch(old, side, ranked)
                return None
            if offer.side == side:
                raise Refused("rematch-waiting", name=opponent)
            return await self._start_rematch(
                old, Kind.RANKED if ranked else Kind.FRIENDLY, side, place
            )

    async def _offer_rematch(self, old: Table, side: int, ranked: bool) -> None:
        offer = RematchOffer(side, self._context.now() + REMATCH_SECONDS, ranked)
        await self._context.db.write(games.save_rematch_offer, old.id, offer)
        old.rematch = offer
        old.stop_timer()
        old.timer = self._context.scheduler.at(offer.until, self._lapse, old)
        self._context.changed(old)

    async def withdraw_rematch(self, player_id: int) -> bool:
        """Returns whether the player had an offer out."""
        async with self._roster.locks[player_id]:
            offered = [
                (table, offer)
                for table in self._tables.cache.alive()
                if (offer := table.open_offer(self._context.now()))
                and offer.side == table.side_of(player_id)
            ]
            for table, offer in offered:
                await self._context.db.write(
                    games.save_rematch_offer, table.id, offer._replace(until=0)
                )
                await self._lapse(table)
            return bool(offered)

    async def _lapse(self, old: Table) -> None:
        old.stop_timer()
        old.rematch = None
        self._context.changed(old)

    async def _start_rematch(self, old: Table, kind: Kind, side: int, place: Place) -> Table:
        seats = [Seat(seat.player, seat.guild_id) for seat in old.seats]
        seats[side].guild_id = place.guild_id
        language = old.game.words.language
        table = self._new(kind, language, seats, first=1 - old.game.first, level=old.level)
        await self._context.db.write(games.create_rematch, old.id, table, self._context.now())
        old.rematch, old.rematched = None, True
        old.stop_timer()
        self._context.changed(old)
        if kind is not Kind.PRACTICE:
            table.pings = (Ping.DUEL_STARTED, (1 - side,))
        return self._tables.begin(table)

    def _new(
        self, kind: Kind, language: str, seats: list[Seat], first: int | None = None, **extra: Any
    ) -> Table:
        random = self._context.tuning.random
        first = random.randrange(2) if first is None else first
        game = Game.duel(load_words(language), random.choice, first)
        table = Table(id=self._context.new_id(), kind=kind, game=game, seats=tuple(seats), **extra)
        table.deadline = self._tables.clock.deadline_for(table, game)
        return table


def _screen_sides(used: Sequence[Invite]) -> dict[Screen, int | None]:
    """Which of the invites' messages become boards. Players in one channel share the newest."""
    sides = {screen: side for side, invite in enumerate(used) for screen in invite.screens}
    channels = {screen.channel_id for screen in sides}
    if sides and len(channels) == 1 and len(set(sides.values())) == len(used):
        return {max(sides, key=lambda screen: screen.id): None}
    return dict(sides)
