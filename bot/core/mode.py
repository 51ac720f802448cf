"""Defines what a kind of game adds to the core, and keeps the list of installed kinds."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from bot.core.place import Place
from bot.engine import Game
from bot.engine.game import Pick
from bot.store.database import Db
from bot.store.games import GameRow
from bot.store.records import Seat

# A subclass of Match. It has no bound, so that this module need not import the one that uses it.
M = TypeVar("M")
AnyMode = TypeVar("AnyMode", bound="Mode[Any]")

AfterCommit = Callable[[], None]
"""Updates memory to match a transaction, once that has been committed."""


class Mode(ABC, Generic[M]):
    """A mode is one kind of game. The defaults are those of an untimed game with one side.

    Its constructor names the services that it needs. It also has its own method for starting a
    game, since only it knows who plays.
    """

    kind: ClassVar[str]  # stored with each game, so it can never change
    sides: ClassVar[int] = 1
    # A live game stays in memory, gets /guess before others, and has a lost board posted again.
    live: ClassVar[bool] = False
    # A player cannot be in two activities that share a claim.
    claims: ClassVar[frozenset[str]] = frozenset()
    # The message for a player whom those claims keep from starting something else.
    busy_reason: ClassVar[str]

    @abstractmethod
    async def restore(self, row: GameRow) -> M:
        """Build the match for a stored game, and read whatever else the mode has stored for it."""

    def pick(self, match: M, random: Random) -> Pick:
        """Return the function that chooses the next hidden word."""
        return random.choice

    def turn_seconds(self, match: M, side: int) -> float | None:
        """Return the length of a side's turn, or None if it is untimed. A timed mode is live."""
        return None

    async def before_guess(self, match: M, seat: Seat, word: str) -> None:
        """Refuse or prepare for a guess of a dictionary word. The game's lock is held."""

    async def after_guess(self, match: M, place: Place) -> None:
        """React to where a guess came from, before the board shows it."""

    def record_turn_start(self, db: Db, match: M, now: float) -> None:
        """Store the mode's own data for a new turn, in the move's transaction."""

    def turn_began(self, match: M, now: float) -> None:
        """React, under the game's lock, to a turn that was committed at the time `now`."""

    def record_end(self, db: Db, match: M, game: Game, now: float) -> AfterCommit | None:
        """Store the mode's own data for the final state `game`, in the result's transaction.

        That runs on the database's thread, and may fail or be retried. So change nothing in
        memory here, and return a function that does.
        """
        return None


class Modes:
    """Holds the installed modes, in the order in which stats list them."""

    def __init__(self) -> None:
        self._by_kind: dict[str, Mode[Any]] = {}

    def install(self, mode: AnyMode) -> AnyMode:
        if taken := self._by_kind.get(mode.kind):
            raise ValueError(f"the kind {mode.kind!r} belongs to {type(taken).__name__} already")
        self._by_kind[mode.kind] = mode
        return mode

    def kinds(self) -> list[str]:
        return list(self._by_kind)

    def __getitem__(self, kind: str) -> Mode[Any]:
        return self._by_kind[kind]

    def __iter__(self) -> Iterator[Mode[Any]]:
        return iter(self._by_kind.values())
