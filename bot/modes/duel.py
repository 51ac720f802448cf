"""The duel: two sides take timed turns on one board, and can play again afterwards."""

from bot.engine import Game, load_words
from bot.play.games.match import Match
from bot.play.mode import Mode
from bot.play.pairing.invite import Terms
from bot.play.refusal import Refused
from bot.play.servers import Place
from bot.play.showable import Ping, PingReason
from bot.store import games, offers
from bot.store.database import Db
from bot.store.records import Player, Seat

REMATCH_SECONDS = 120


class DuelMode(Mode):
    """A friendly duel, and the base of the other kinds."""

    kind = "friendly"
    sides = 2
    live = True
    claims = frozenset({"attention"})

    def turn_seconds(self, match: Match, side: int) -> float | None:
        return self.services.tuning.turn_seconds

    def spectator_refusal(self) -> Refused:
        return Refused("spectator-duel")

    async def rematch(self, old: Match, player_id: int, place: Place) -> Match | None:
        """Ask for a rematch. Returns the new duel once it is agreed."""
        async with self.services.players.locks.all(*(p.id for p in old.players)), old.lock:
            seat = old.require_seat(player_id)
            if old.rematched:
                raise Refused("rematch-started")
            return await self._ask_for_rematch(old, seat, place)

    async def _ask_for_rematch(self, old: Match, seat: Seat, place: Place) -> Match | None:
        services, opponent = self.services, old.seat_at(1 - seat.side)
        services.activities.require_free(seat.player, self.claims, only=Match)
        place.require_duels()
        if opponent is None:
            raise Refused("rematch-opponent-gone")
        services.activities.require_available(opponent.player, self.claims, only=Match)
        if not services.servers.may_meet(place.guild_id, opponent.guild_id):
            raise Refused("other-servers-off")
        mode = await self._mode_of_rematch(seat.player, opponent.player)
        challenge = services.challenges.open_to(opponent.player, seat.player, place)
        if challenge and challenge.suits(mode.kind, old.language, place):
            return await services.invites.start_duel([challenge], seat.player, place.guild_id)
        offer = services.offers.standing(old)
        if offer is None or offer.terms != mode.kind:
            await services.offers.make(old, "rematch", seat.side, mode.kind, REMATCH_SECONDS, place)
            return None
        if offer.side == seat.side:
            raise Refused("rematch-waiting", name=opponent.player)
        if not services.servers[offer.guild_id].allows_games(offer.channel_id, offer.parent_id):
            raise Refused("rematch-wrong-channel", name=opponent.player)
        return await self._start_rematch(old, mode, seat, place)

    async def offered_to(
        self, player: Player, friend: Player, ranked: bool, language: str | None
    ) -> Match | None:
        """The duel on which the friend offers the rematch that the player is asking for."""
        limited = ranked and await self.services.pair_limit.reached(player, friend)
        kind = (Terms.RANKED if ranked and not limited else Terms.FRIENDLY).kind
        for old in self.services.offers.made_by(friend.id):
            same = old.offer and old.offer.terms == kind and language in (None, old.language)
            if same and old.seat_of(player.id) and player is not friend:
                return old
        return None

    async def _mode_of_rematch(self, one: Player, other: Player) -> Mode:
        return self

    async def _start_rematch(self, old: Match, mode: Mode, asker: Seat, place: Place) -> Match:
        services, offer = self.services, old.offer

        def close_old(db: Db, _: int) -> None:
            games.save_rematched(db, old.id)
            if offer:
                offers.remove(db, offer)

        seats = [
            Seat(seat.side, seat.player, place.guild_id if seat is asker else seat.guild_id)
            for seat in old.seats
        ]
        game = Game.duel(
            load_words(old.language), services.tuning.random.choice, 1 - old.game.first
        )
        with services.invites.giving_way(old.players, close_old) as write:
            new = await services.moves.start(mode, game, seats, level=old.level, along_with=write)
        old.rematched = True
        services.offers.forget(old)
        new.ping = Ping(PingReason.DUEL_STARTED, [p for p in new.players if p is not asker.player])
        services.events.changed.announce(old)
        services.events.rematch_started.announce(old, new)
        return new
