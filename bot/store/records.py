"""Rows that several parts of the store share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

DAY_SECONDS = 86_400  # days are UTC days since 1970


class Preferences(NamedTuple):
    high_contrast: bool = False
    sparks: bool = True
    text_style: bool = False
    language: str | None = None
    turn_ping: bool = False
    challenges: bool = True
    large_tiles: bool = False
    hard_mode: bool = False
    listed: bool = True  # on the daily puzzle's tables
    zone: str | None = None
    slow_notices: bool = True


class Skill(NamedTuple):
    mu: float
    sigma: float
    duels: int


@dataclass(slots=True, weakref_slot=True, eq=False)
class Player:
    id: int
    name: str = ""
    preferences: Preferences = Preferences()  # noqa: RUF009 (immutable)
    skill: Skill | None = None


class Server(NamedTuple):
    channels: tuple[int, ...] = ()
    language: str | None = None
    private_solo: bool = False
    other_servers: bool = True
    zone: str | None = None
    looking_role_id: int | None = None

    def allows_games(self, channel_id: int | None, parent_id: int | None) -> bool:
        """A channel that was not recorded is allowed."""
        if not self.channels or channel_id is None:
            return True
        return channel_id in self.channels or parent_id in self.channels


class Result(StrEnum):
    WIN = "win"
    LOSS = "loss"
    DRAW = "draw"
    VOID = "void"


class RatingChange(NamedTuple):
    before: int
    after: int
    provisional: bool


@dataclass(slots=True)
class Seat:
    """A player in a game. The computer has no seat, nor has someone who deleted their data."""

    side: int
    player: Player
    guild_id: int | None = None
    rating: RatingChange | None = None
    draw_offered_at: int | None = None  # the number of rows then
    rows: tuple[int, ...] = ()  # that it played, in a game that is open to all


class Series(NamedTuple):
    """The score before a game. With `best_of` 1 it is only the running score of rematches."""

    best_of: int = 1
    wins_0: int = 0
    wins_1: int = 0
    draws: int = 0
    conceded_by: int | None = None  # in the pause after the game

    @property
    def wins(self) -> tuple[int, int]:
        return self.wins_0, self.wins_1


class Token(NamedTuple):
    """An interaction's token, which can edit one message for a while."""

    secret: str
    expires_at: float
    original: bool  # the message is its interaction's own answer, and not a follow-up

    def __repr__(self) -> str:
        return "Token(…)"


class MessageRow(NamedTuple):
    id: int
    subject_id: int
    side: int | None
    guild_id: int | None
    channel_id: int
    message_id: int | None
    private: bool
    bot_present: bool
    token: Token | None
    settled_at: float | None
    viewer: Player | None
    stands_in: bool
    language: str | None
    last_row: int | None
    pings: Sequence[tuple[int, int]]  # each one's message, and the last turn that needs it


class SenderRow(NamedTuple):
    token: Token
    guild_id: int | None
    channel_id: int
    bot_present: bool
    language: str | None


class Shown(NamedTuple):
    """What is stored of how a game or an invite is shown."""

    messages: Sequence[MessageRow] = ()
    senders: Mapping[int, SenderRow] = {}  # by player


class OfferRow(NamedTuple):
    game_id: int
    kind: str
    side: int
    terms: str
    until: float
    guild_id: int | None = None  # where it was made
    channel_id: int | None = None
    parent_id: int | None = None


class InviteRow(NamedTuple):
    id: int
    host: Player
    guild_id: int | None
    guest_id: int | None
    language: str
    terms: str
    created_at: float
    expires_at: float
    channel_id: int | None
    parent_id: int | None
    best_of: int
    any_language: bool
    shown: Shown = Shown()
