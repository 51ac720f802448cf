"""The duel: two sides take timed turns on one board, and can play again afterwards."""

from collections.abc import Callable
from dataclasses import replace
from typing import ClassVar

from bot.engine import Game, load_words
from bot.play.games import series
from bot.play.games.match import Match
from bot.play.mode import Mode
from bot.play.pairing.invite import Invite, Terms, Wish
from bot.play.players.activities import ATTENTION, PAIRING
from bot.play.refusal import Refused
from bot.play.servers import Place
from bot.play.showable import Ping, PingReason
from bot.store import games, offers
from bot.store.database import Db
from bot.store.records import Player, Seat, Series


class DuelMode(Mode):
    """A friendly duel, and the base of the other kinds."""

    kind = "friendly"
    sides = 2
    live = True
    claims = frozenset({ATTENTION, PAIRING})
    rematch_seconds: ClassVar[float] = 120

    def turn_seconds(self, match: Match, side: int) -> float | None:
        return self.services.tuning.turn_seconds

    def spectator_refusal(self) -> Refused:
        return Refused("spectator-duel")

    def record_end(self, db: Db, match: Match, game: Game, now: float) -> Callable[[], None] | None:
        self.services.series.record_end(db, match, game, now)
        return None

    async def play_on(self, old: Match) -> None:
        await self._start_next(old, await self._mode_of_rematch(*old.players), list(old.seats))

    async def rematch(self, old: Match, player_id: int, place: Place) -> Match | None:
        """Ask for a rematch. Returns the new duel once it is agreed."""
        async with self.services.players.locks.all(*(p.id for p in old.players)), old.lock:
            seat = old.require_seat(player_id)
            if not old.ended:
                raise Refused("game-not-over")
            if old.rematched or old.next_game_at:
                raise Refused("rematch-started")
            return await self._ask_for_rematch(old, seat, place)

    async def _ask_for_rematch(self, old: Match, seat: Seat, place: Place) -> Match | None:
        services, opponent = self.services, old.seat_at(1 - seat.side)
        services.activities.require_free(seat.player, self.claims, ignoring=Invite)
        place.require_duels()
        if opponent is None:
            raise Refused("rematch-opponent-gone")
        services.activities.require_available(opponent.player, self.claims, ignoring=Invite)
        if not services.servers.may_meet(place.guild_id, opponent.guild_id):
            raise Refused("other-servers-off")
        for player in (seat.player, opponent.player):
            await self.require_room(player, seat.player)
        mode = await self._mode_of_rematch(seat.player, opponent.player)
        challenge = services.challenges.open_to(opponent.player, seat.player, place, mode)
        if challenge and challenge.suits(mode.kind, old.language, place, old.series.best_of):
            return await services.invites.start_duel([challenge], seat.player, place.guild_id)
        offer = services.offers.standing(old)
        if offer is None or offer.terms != mode.kind:
            await services.offers.make(old, seat.side, mode.kind, self.rematch_seconds, place)
            return None
        if offer.side == seat.side:
            raise Refused("rematch-waiting", name=opponent.player)
        if not services.servers[offer.guild_id].allows_games(offer.channel_id, offer.parent_id):
            raise Refused("rematch-wrong-channel", name=opponent.player)
        return await self._start_rematch(old, mode, seat, place)

    async def offered_to(self, player: Player, friend: Player, wish: Wish) -> Match | None:
        """The duel on which the friend offers the rematch that the player is asking for."""
        ranked = wish.terms is Terms.RANKED
        limited = ranked and await self.services.pair_limit.reached(player, friend)
        wanted = ((Terms.FRIENDLY if limited else wish.terms).kind, wish.best_of)
        for old in await self.services.offers.made_by(friend.id):
            same = old.offer and (old.offer.terms, old.series.best_of) == wanted
            same_language = wish.language in (None, old.language)
            if same and same_language and old.seat_of(player.id) and player is not friend:
                return old
        return None

    async def _mode_of_rematch(self, one: Player, other: Player) -> Mode:
        return self

    async def _start_rematch(self, old: Match, mode: Mode, asker: Seat, place: Place) -> Match:
        seats = [replace(s, guild_id=place.guild_id) if s is asker else s for s in old.seats]
        away = [player for player in old.players if player is not asker.player and mode.live]
        return await self._start_next(old, mode, seats, Ping(PingReason.DUEL_STARTED, away))

    async def _start_next(
        self, old: Match, mode: Mode, seats: list[Seat], ping: Ping | None = None
    ) -> Match:
        services, offer = self.services, old.offer

        def close_old(db: Db, _: int) -> None:
            games.save_rematched(db, old.id)
            if offer:
                offers.remove(db, offer)

        score = series.score(old.series, old.game)
        if score.best_of > 1 and not series.goes_on(old.series, old.game):
            score = Series(score.best_of)
        game = Game.duel(
            load_words(old.language), services.tuning.random.choice, 1 - old.game.first
        )
        seats = [Seat(seat.side, seat.player, seat.guild_id) for seat in seats]
        with services.invites.giving_way(old.players, mode, close_old) as write:
            new = await services.moves.start(
                mode, game, seats, level=old.level, series=score, along_with=write
            )
        old.rematched, new.ping = True, ping
        services.offers.forget(old)
        services.events.changed.announce(old)
        services.events.rematch_started.announce(old, new)
        return new
