"""Describes what delivery needs to know of anything that messages show."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.core.place import Place
from bot.store.records import Player, Shown


@dataclass(frozen=True, slots=True, eq=False)
class Ping:
    """A ping asks for the attention of players or a role, by a mention beside the board."""

    reason: str  # the catalogue has its text as `ping-<reason>`
    players: Sequence[Player]
    role_id: int | None = None


class Turn(NamedTuple):
    number: int
    side: int


@dataclass(slots=True, weakref_slot=True, eq=False, kw_only=True)
class Showable(ABC):
    """Messages show it and follow it as it changes. It may be a game, an invite or a lobby."""

    id: int
    language: str
    stored: Shown | None = None  # its messages as loaded, until delivery takes them over
    ping: Ping | None = None  # whose attention it needs now

    @property
    @abstractmethod
    def ended(self) -> bool: ...

    @property
    def final(self) -> bool:
        """Return whether its messages will never need to change again, once they are current."""
        return self.ended

    @property
    @abstractmethod
    def urgent(self) -> bool:
        """Return whether someone is on a clock, and loses by not seeing it."""

    @property
    def reposts_if_lost(self) -> bool:
        """Return whether a message that is deleted or out of reach is posted again."""
        return self.urgent

    @property
    def needs_token(self) -> bool:
        """Return whether to keep interactions' tokens, to post for it later without a click."""
        return True

    @property
    def turn(self) -> Turn | None:
        return None

    def require_viewer(self, player_id: int) -> None:  # noqa: B027 (most things have no secret)
        """Refuse someone who may not look at it."""

    def side_of(self, player_id: int) -> int | None:
        """Return the side that a person plays, or None if they do not play."""
        return None

    def board_side_of(self, player_id: int) -> int | None:
        """Return the side whose board a person gets, or None for a board that everyone shares."""
        return self.side_of(player_id)

    def players_at(self, side: int | None) -> list[Player]:
        """Return the players of one side, or of all sides if `side` is None."""
        return []

    def next_turn_of(self, player_id: int) -> int:
        """Return the number of the player's next turn, or of this one if it is theirs."""
        return -1

    def shown_in_private(self, place: Place, asked: bool | None, before: bool | None) -> bool:
        """Return whether a new message for it should be ephemeral.

        `asked` is what the command asked for, and `before` how it was last shown. Either is None
        if there is no such thing.
        """
        return False
