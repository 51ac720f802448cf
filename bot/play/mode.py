"""What a mode is, and the list of those that are installed."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, ClassVar, TypeVar

from bot.engine import Game, Termination
from bot.engine.game import Pick
from bot.play.refusal import Refused
from bot.play.servers import Place
from bot.store.database import Db
from bot.store.records import Player, Result, Seat

if TYPE_CHECKING:
    from bot.play.games.match import Match
    from bot.play.services import Services

M = TypeVar("M", bound="Mode")


class Mode:
    """All that is special to one kind of game. The defaults are those of an untimed game alone.

    A mode has methods of its own for starting a game, since it decides who sits.
    """

    kind: ClassVar[str]  # stored with each game, so it can never change
    sides: ClassVar[int] = 1
    # A live game stays in memory, gets /guess before others, and has a lost board posted again.
    live: ClassVar[bool] = False
    # What a live game takes of its players. Activities that share a claim exclude each other.
    claims: ClassVar[frozenset[str]] = frozenset()
    # Such a game belongs to a channel, where anyone may guess on its one public board.
    open_to_all: ClassVar[bool] = False
    invite_seconds: ClassVar[float] = 300  # for which a challenge to it stays open

    def __init__(self, services: Services) -> None:
        self.services = services

    async def load(self) -> None:
        """Called as the bot starts, before any game is loaded."""

    def pick(self, match: Match) -> Pick:
        """How the next word is chosen."""
        return self.services.tuning.random.choice

    def turn_seconds(self, match: Match, side: int) -> float | None:
        """None if no clock runs for that side. Only a live game can have one."""
        return None

    async def game_here(self, place: Place) -> Match | None:
        """Of a mode that is open to all."""
        return None

    def side_to_resign(self, match: Match, player_id: int, place: Place) -> int:
        """Refuses someone who may not give the game up."""
        return match.require_playing(player_id).side

    async def require_room(self, player: Player, asker: Player) -> None:
        """Refuse `asker` if the player has as many games of this mode as they may."""

    def record_turn(self, db: Db, match: Match, now: float) -> float | None:
        """Write what else a new turn means, in its transaction. Returns any stored deadline."""
        return None

    def accepts_draw(self, match: Match) -> bool:
        """Whether an offer needs no answer from a person."""
        return False

    async def play_on(self, old: Match) -> None:
        """Start the next game of a series, under the locks of the last one and its players."""
        raise NotImplementedError

    async def allow_guess(self, match: Match, seat: Seat, word: str) -> None:
        """Called under the game's lock with a word from the dictionary, which it may refuse."""

    async def played_from(self, match: Match, place: Place) -> None:
        """Called after a guess, with where it came from."""

    def turn_began(self, match: Match) -> None:
        """Called under the game's lock, after each move and at the start."""

    async def restored(self, match: Match) -> None:
        """Called when a game has been loaded, before anyone else has it."""

    def shown_in_private(self, place: Place, asked: bool | None, before: bool | None) -> bool:
        return bool(asked)

    def require_viewer(self, match: Match, player_id: int) -> None:
        """Refuse someone who may not look at the game."""

    def reveals_words(self, match: Match) -> bool:
        """Whether the hidden words of a game that has ended may be shown."""
        return True

    def has_more_to_show(self, match: Match) -> bool:
        """Whether the board of a game that has ended must still be kept current."""
        return False

    def spectator_refusal(self) -> Refused:
        return Refused("spectator-solo")

    def busy_refusal(self) -> Refused:
        """For a player whom a game of this mode keeps from starting something else."""
        return Refused("you-are-in-a-duel")

    def result(self, game: Game, side: int) -> Result:
        assert game.outcome
        termination, winner = game.outcome
        if termination is Termination.ABORTED:
            return Result.VOID
        if termination in (Termination.OUT_OF_WORDS, Termination.AGREED):
            return Result.DRAW
        return Result.WIN if side == winner else Result.LOSS

    def record_end(self, db: Db, match: Match, game: Game, now: float) -> Callable[[], None] | None:
        """Write what else the end means, in the result's transaction and on its thread.

        The transaction may fail or be run again, so return what to change in memory afterwards.
        """
        return None


class Modes:
    """A mode stays installed when its cog is removed, so that its games can end."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._by_kind: dict[str, Mode] = {}

    def install(self, mode_type: type[M]) -> M:
        """Returns the one instance of the mode."""
        if mode_type.kind not in self._by_kind:
            self._by_kind[mode_type.kind] = mode_type(self._services)
        mode = self._by_kind[mode_type.kind]
        if type(mode) is not mode_type:
            raise ValueError(f"the kind {mode.kind!r} belongs to {type(mode).__name__} already")
        return mode

    def __getitem__(self, kind: str) -> Mode:
        return self._by_kind[kind]

    def __iter__(self) -> Iterator[Mode]:
        return iter(self._by_kind.values())
