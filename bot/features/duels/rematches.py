"""Starts the game that follows a duel between people: a rematch, or the next of a series."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from bot.core.activities import Activities
from bot.core.events import Events
from bot.core.place import Place
from bot.core.players import PlayerDirectory
from bot.core.refusal import Refused
from bot.core.sanctions import Sanctions
from bot.core.servers import Servers
from bot.core.showable import Ping
from bot.features.duels.arranged import ArrangedDuel, ArrangedMode, DuelBoards, DuelPing
from bot.features.duels.offers import Offers
from bot.features.duels.pairing.challenges import Challenges
from bot.features.duels.pairing.invite import Invite, Terms, Wish
from bot.features.duels.pairing.invites import Invites
from bot.features.duels.pairing.matching import may_meet
from bot.features.duels.pairing.pair_limit import PairLimit
from bot.features.duels.series import goes_on
from bot.store import duels, offers
from bot.store.database import Db
from bot.store.records import Player, Seat


@dataclass
class Rematches:
    random: Random
    events: Events
    servers: Servers
    sanctions: Sanctions
    players: PlayerDirectory
    activities: Activities
    invites: Invites
    challenges: Challenges
    pair_limit: PairLimit
    offers: Offers
    boards: DuelBoards

    async def ask(self, old: ArrangedDuel, player_id: int, place: Place) -> ArrangedDuel | None:
        """Offer a rematch, or accept the opponent's. Return the new duel once both want it."""
        async with self.players.locks.all(*(player.id for player in old.players)), old.lock:
            seat = old.require_rematchable(player_id)
            opponent = await self._require_opponent(old, seat, place)
            mode = await old.mode.mode_of_rematch(seat.player, opponent)
            challenge = self.challenges.open_to(opponent, seat.player, place, mode)
            if challenge and challenge.suits(mode.kind, {old.language}, place, old.series.best_of):
                return await self.invites.start_duel([challenge], seat.player, place.guild_id)
            offer = self.offers.standing(old)
            if offer is None or offer.terms != mode.kind:
                await self.offers.make(old, seat.side, mode.kind, place)
                return None
            if offer.side == seat.side:
                raise Refused("rematch-waiting", name=opponent)
            if not self.servers[offer.guild_id].allows_games(offer.channel_id, offer.parent_id):
                raise Refused("rematch-wrong-channel", name=opponent)
            seats = [replace(s, guild_id=place.guild_id) if s is seat else s for s in old.seats]
            ping = Ping(DuelPing.DUEL_STARTED, [opponent] if mode.live else [])
            return await self._start(old, mode, seats, ping)

    async def continue_series(self, old: ArrangedDuel) -> None:
        """Start a series' next game. The caller holds the last game's lock and its players'."""
        await self._start(old, await old.mode.mode_of_rematch(*old.players), old.seats, None)

    async def offered_to(self, player: Player, friend: Player, wish: Wish) -> ArrangedDuel | None:
        """Return a duel on which the friend offers a rematch that is what the player wishes for."""
        limited = wish.terms is Terms.RANKED and await self.pair_limit.reached(player, friend)
        wanted = ((Terms.FRIENDLY if limited else wish.terms).kind, wish.best_of)
        for old in await self.offers.made_by(friend.id):
            same = old.offer and (old.offer.terms, old.series.best_of) == wanted
            same_language = wish.language in (None, old.language)
            if same and same_language and old.seat_of(player.id) and player is not friend:
                return old
        return None

    async def _require_opponent(self, old: ArrangedDuel, seat: Seat, place: Place) -> Player:
        """Return the seat's opponent, or refuse if the two cannot start a rematch here and now."""
        if old.next_game_at:
            raise Refused("rematch-started")
        self.activities.require_free(seat.player, old.claims, ignoring=Invite)
        place.require_can_start_in_public()
        if (opponent := old.seat_at(1 - seat.side)) is None:
            raise Refused("rematch-opponent-gone")
        guild_ids = (place.guild_id, seat.guild_id, opponent.guild_id)
        self.sanctions.require_may_meet(seat.player, opponent.player, *guild_ids)
        self.activities.require_available(opponent.player, old.claims, ignoring=Invite)
        if not may_meet(self.servers, place.guild_id, opponent.guild_id):
            raise Refused("other-servers-off")
        for player in (seat.player, opponent.player):
            await old.mode.require_room(player, seat.player)
        return opponent.player

    async def _start(
        self, old: ArrangedDuel, mode: ArrangedMode[Any], seats: Iterable[Seat], ping: Ping | None
    ) -> ArrangedDuel:
        offer = old.offer
        over_limit = mode is not old.mode or (old.over_limit and goes_on(old.series, old.game))

        def close_old(db: Db, new_id: int) -> None:
            duels.save_over_limit(db, new_id, over_limit)
            duels.save_rematched(db, old.id)
            if offer:
                offers.remove(db, offer)

        game, score = old.following_game(self.random), old.following_score()
        with self.invites.closing_for_game(old.players, mode.claims) as remove_invites:
            new: ArrangedDuel = await mode.start(
                game, [replace(seat) for seat in seats], score, close_old, remove_invites
            )
        old.rematched, new.ping, new.over_limit = True, ping, over_limit
        self.offers.forget(old)
        self.events.changed.announce(old)
        self.boards.follow_on(old, new)
        return new
