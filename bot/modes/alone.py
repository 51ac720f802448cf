"""What solo games and the daily puzzle have in common: one player, and a result to share."""

from abc import ABC, abstractmethod

from bot.engine import Game, Words
from bot.engine.game import Pick
from bot.engine.hard_mode import unused_letter
from bot.engine.typed import capitals
from bot.play.games.match import Match
from bot.play.mode import Mode
from bot.play.refusal import Refused
from bot.play.servers import Place
from bot.store import games
from bot.store.records import Player, Result, Seat


class OnePlayerMode(Mode, ABC):
    @abstractmethod
    async def share_number(self, match: Match, player_id: int) -> int:
        """The number that a result is posted under."""

    async def start(
        self,
        player: Player,
        place: Place,
        words: Words,
        pick: Pick,
        day: int | None = None,
        zone: str | None = None,
    ) -> Match:
        """The caller holds the player's lock."""
        place.require_games()
        seats = [Seat(0, player, place.guild_id)]
        return await self.services.moves.start(
            self, Game.solo(words, pick), seats, day=day, zone=zone
        )

    async def allow_guess(self, match: Match, seat: Seat, word: str) -> None:
        wanted = seat.player.preferences.hard_mode
        if not match.game.guesses and wanted != match.hard:  # the first guess fixes it
            await self.services.db.write(games.save_hard, match.id, wanted)
            match.hard = wanted
        if match.hard and (unused := unused_letter(match.game, word)):
            letter = capitals(unused.letter)
            if unused.place is None:
                raise Refused("hard-mode-yellow", letter=letter, copies=unused.copies)
            raise Refused("hard-mode-green", letter=letter, place=unused.place + 1)

    def result(self, game: Game, side: int) -> Result:
        return super().result(game, side) if game.guesses else Result.VOID

    async def claim_share(self, match: Match, player_id: int, place: Place) -> int:
        """Use up the game's one share. Returns the number to post it under."""
        async with match.lock:
            if match.seat_of(player_id) is None:
                raise Refused("share-not-yours")
            match.require_played()
            if match.shared:
                raise Refused("already-shared")
            if place.forced_private:
                raise Refused("share-forced-private")
            place.require_channel()
            number = await self.share_number(match, player_id)
            await self._set_shared(match, True)
            return number

    async def return_share(self, match: Match) -> None:
        async with match.lock:
            await self._set_shared(match, False)

    async def _set_shared(self, match: Match, shared: bool) -> None:
        await self.services.db.write(games.save_shared, match.id, shared)
        match.shared = shared
