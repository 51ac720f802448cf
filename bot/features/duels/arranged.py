"""Holds what the duels have in common that two people arrange: by challenge, queue or rematch."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, ClassVar, Protocol, TypeVar

from bot.core.match import Match
from bot.core.mode import AfterCommit
from bot.core.moves import Moves
from bot.core.refusal import Refused
from bot.core.showable import Showable
from bot.core.turn_taking import Seated
from bot.engine import Game
from bot.features.duels.duel import DuelMode
from bot.features.duels.series import NEXT_GAME_JOB, PAUSE_SECONDS, RematchableDuel, goes_on
from bot.store import duels, jobs
from bot.store.database import Db
from bot.store.duels import Series
from bot.store.games import GameRow
from bot.store.jobs import Job
from bot.store.offers import OfferRow
from bot.store.records import Player, Seat

WriteWithId = Callable[[Db, int], None]


class DuelPing(StrEnum):
    MATCH_FOUND = "match-found"
    DUEL_STARTED = "duel-started"
    REMATCH = "rematch"
    LOOKING = "looking"


class DuelBoards(Protocol):
    def hand_over(self, invites: Sequence[Showable], duel: Match) -> None:
        """Turn the messages of accepted invites into the duel's boards."""

    def follow_on(self, old: Match, new: Match) -> None:
        """Give a rematch its boards in the channels where the last duel had them."""


@dataclass(eq=False, kw_only=True)
class ArrangedDuel(RematchableDuel):
    mode: "ArrangedMode[Any]"
    offer: OfferRow | None = None  # of a rematch
    have_offered: frozenset[int] = frozenset()  # the sides that have offered one so far
    next_game_at: float | None = None  # set during the pause of a series
    over_limit: bool = False  # it follows a ranked duel, and is unranked for the pair's limit

    @property
    def final(self) -> bool:
        """Return False while an offer stands, since its boards must change when that closes."""
        return self.ended and self.offer is None


@dataclass(eq=False)
class SeriesPause:
    """This activity keeps the players of a series free for its next game."""

    duel: ArrangedDuel
    player_ids: list[int]

    @property
    def claims(self) -> frozenset[str]:
        return self.duel.claims

    def busy_refusal(self) -> Refused:
        return Refused("you-are-in-a-series")


A = TypeVar("A", bound=ArrangedDuel)


@dataclass
class ArrangedMode(DuelMode[A]):
    invite_seconds: ClassVar[float] = 300  # for which a challenge stays open
    rematch_seconds: ClassVar[float] = 120  # for which an offer of a rematch does

    moves: Moves

    @property
    @abstractmethod
    def duel_type(self) -> type[A]: ...

    async def start(
        self, game: Game, seats: Sequence[Seat], series: Series, *also_write: WriteWithId
    ) -> A:
        """Start a duel. `also_write` is given its id, and runs in the same transaction."""
        duel = self.duel_type(
            id=self.moves.new_game_id(), mode=self, game=game, turns=Seated(seats), series=series
        )

        def write(db: Db) -> None:
            duels.save_series(db, duel.id, series)
            for other_write in also_write:
                other_write(db, duel.id)

        await self.moves.start(duel, write)
        return duel

    async def restore(self, row: GameRow) -> A:
        own = await self.db.read(duels.load, row.id)
        return self.duel_type(
            id=row.id,
            mode=self,
            game=row.game,
            turns=Seated(row.seats),
            draw_offers=own.draw_offers,
            series=own.series,
            rematched=own.rematched,
            offer=own.offer,
            over_limit=own.over_limit,
        )

    async def require_room(self, player: Player, asker: Player) -> None:
        """Refuse `asker` if `player` has as many games of this mode as they may."""

    async def mode_of_rematch(self, one: Player, other: Player) -> "ArrangedMode[Any]":
        """Return the mode in which the two would play their next game."""
        return self

    def record_end(self, db: Db, match: A, game: Game, now: float) -> AfterCommit | None:
        if goes_on(match.series, game):
            jobs.put(db, Job(NEXT_GAME_JOB, match.id, now + PAUSE_SECONDS))
        return None
