"""Holds what solo games and the daily puzzle have in common: hard mode, and a result to share."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Any, TypeVar

from bot.core.match import Match
from bot.core.matches import Matches
from bot.core.mode import Mode
from bot.core.moves import Moves
from bot.core.place import Place
from bot.core.players import PlayerDirectory
from bot.core.refusal import Refused
from bot.engine.hard_mode import unused_letter
from bot.engine.typed import capitals
from bot.store import solo
from bot.store.database import Database
from bot.store.records import Seat


@dataclass(eq=False, kw_only=True)
class OnePlayerGame(Match):
    mode: "OnePlayerMode[Any]"
    hard: bool = False
    shared: bool = False
    is_newcomers: bool = False  # its player had finished no game when it began


G = TypeVar("G", bound=OnePlayerGame)


@dataclass
class OnePlayerMode(Mode[G]):
    db: Database
    players: PlayerDirectory
    matches: Matches
    moves: Moves

    @abstractmethod
    async def share_number(self, match: G, player_id: int) -> int:
        """Return the number that a result is posted under."""

    async def before_guess(self, match: G, seat: Seat, word: str) -> None:
        """Apply hard mode. The player's setting at their first guess holds for the whole game."""
        wanted = seat.player.preferences.hard_mode
        if not match.game.guesses and wanted != match.hard:
            await self.db.write(solo.save_hard, match.id, wanted)
            match.hard = wanted
        if match.hard and (unused := unused_letter(match.game, word)):
            letter = capitals(unused.letter)
            if unused.place is None:
                raise Refused("hard-mode-yellow", letter=letter, copies=unused.copies)
            raise Refused("hard-mode-green", letter=letter, place=unused.place + 1)

    async def claim_share(self, match: G, player_id: int, place: Place) -> int:
        """Use up the game's one share, and return the number to post it under."""
        async with match.lock:
            if match.seat_of(player_id) is None:
                raise Refused("share-not-yours")
            match.require_reviewable()
            if match.shared:
                raise Refused("already-shared")
            if place.forced_private:
                raise Refused("share-forced-private")
            place.require_game_channel()
            number = await self.share_number(match, player_id)
            await self._set_shared(match, True)
            return number

    async def return_share(self, match: G) -> None:
        """Let the player share again, since their post did not reach the channel."""
        async with match.lock:
            await self._set_shared(match, False)

    async def _set_shared(self, match: G, shared: bool) -> None:
        await self.db.write(solo.save_shared, match.id, shared)
        match.shared = shared
