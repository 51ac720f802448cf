"""What delivery needs to know of a game or an invite."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.play.servers import Place
from bot.store.records import Player, Shown


class PingReason(StrEnum):
    MATCH_FOUND = "match-found"
    DUEL_STARTED = "duel-started"
    YOUR_TURN = "your-turn"
    REMATCH = "rematch"
    LOOKING = "looking"
    ARENA_OPEN = "arena-open"
    ARENA_STARTED = "arena-started"
    ARENA_PAUSED = "arena-paused"
    ROUND_WAITS = "round-waits"


@dataclass(frozen=True, slots=True, eq=False)
class Ping:
    reason: PingReason
    players: Sequence[Player]
    role_id: int | None = None


class Turn(NamedTuple):
    number: int
    side: int


@dataclass(slots=True, weakref_slot=True, eq=False, kw_only=True)
class Showable(ABC):
    """Something that messages show, and follow as it changes."""

    id: int
    language: str
    stored: Shown | None = None  # as loaded; delivery takes it over
    ping: Ping | None = None  # whose attention it needs now

    @property
    @abstractmethod
    def ended(self) -> bool: ...

    @property
    def final(self) -> bool:
        """Whether its messages have nothing more to show, once they are current."""
        return self.ended

    @property
    @abstractmethod
    def urgent(self) -> bool:
        """Whether someone waits for it on a clock."""

    @property
    def keeps_its_message(self) -> bool:
        """Whether a lost message is posted again."""
        return self.urgent

    @property
    def seconds_between_edits(self) -> float:
        return 0

    @property
    def speaks_first(self) -> bool:
        """Whether it may need a message that answers nobody, so that tokens are worth keeping."""
        return True

    @property
    def turn(self) -> Turn | None:
        return None

    @property
    def addressee_id(self) -> int | None:
        """Whom a new message that shows it should ping."""
        return None

    def side_of(self, player_id: int) -> int | None:
        return None

    def board_side_of(self, player_id: int) -> int | None:
        """The side whose board a person gets, or None for the one that all share."""
        return self.side_of(player_id)

    def players_at(self, side: int | None) -> list[Player]:
        """Of one side, or of all."""
        return []

    def next_turn_of(self, player_id: int) -> int:
        """Which may be the present one."""
        return -1

    def shown_in_private(self, place: Place, asked: bool | None, before: bool | None) -> bool:
        """`before` is how it was shown last, if it has been."""
        return False
