"""What the store keeps, as the rest of the bot holds it in memory."""

import asyncio
from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from bot.engine import Game
from bot.engine.computer import Level


class Preferences(NamedTuple):
    high_contrast: bool = False
    sparks: bool = True
    text_style: bool = False
    language: str | None = None
    turn_ping: bool = False
    challenges: bool = True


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


class RatingChange(NamedTuple):
    before: int
    after: int
    provisional: bool


@dataclass(slots=True)
class Seat:
    """One side of a game. Without a player it is the computer's, or a deleted player's."""

    player: Player | None
    guild_id: int | None = None
    rating: RatingChange | None = None


class Token(NamedTuple):
    """An interaction's token, which can edit one message for a while."""

    secret: str
    expires_at: float

    def __repr__(self) -> str:
        return "Token(…)"


@dataclass(slots=True, eq=False)
class Screen:
    """A Discord message that shows a game or an invite."""

    id: int
    subject_id: int
    side: int | None  # None when both players share it
    guild_id: int | None
    channel_id: int
    message_id: int | None
    private: bool
    bot_present: bool  # otherwise only tokens reach the channel
    token: Token | None = None
    settled_at: float | None = None

    # In memory only.
    editing: asyncio.Lock = field(default_factory=asyncio.Lock)
    shown: tuple[int, int] | None = None  # a subject's id and revision
    turn_shown: tuple[int, float] | None = None  # a turn, and since when it has been on show
    lost: bool = False  # Discord refuses edits and new messages
    failures: int = 0
    stored: tuple[object, ...] = ()
    turn_ping: tuple[Token | None, int] | None = None

    def serves(self, side: int) -> bool:
        return self.side is None or self.side == side


class Ping(StrEnum):
    MATCH_FOUND = "match-found"
    DUEL_STARTED = "duel-started"
    YOUR_TURN = "your-turn"


@dataclass(slots=True, weakref_slot=True, eq=False, kw_only=True)
class Subject:
    """Something that screens show."""

    id: int
    screens: list[Screen] = field(default_factory=list)
    revision: int = 0  # grows with every change that a screen should show
    pings: tuple[Ping, tuple[int, ...]] | None = None  # why, and which sides are still owed one
    timer: asyncio.TimerHandle | None = None

    def stop_timer(self) -> None:
        if self.timer:
            self.timer.cancel()
            self.timer = None


class Kind(StrEnum):
    SOLO = "solo"
    DAILY = "daily"
    FRIENDLY = "friendly"
    RANKED = "ranked"
    PRACTICE = "practice"


class Result(StrEnum):
    WIN = "win"
    LOSS = "loss"
    DRAW = "draw"
    VOID = "void"


class RematchOffer(NamedTuple):
    side: int
    until: float
    ranked: bool


@dataclass(slots=True, eq=False, kw_only=True)
class Table(Subject):
    """A game, with who plays it and where."""

    kind: Kind
    game: Game
    seats: tuple[Seat, ...]
    level: Level | None = None
    day: int | None = None
    deadline: float | None = None  # None while the clock stands still
    shared: bool = False
    rematch: RematchOffer | None = None
    rematched: bool = False
    tally: dict[int, int] | None = None  # of a finished daily game's puzzle, itself included

    # In memory only.
    moving: asyncio.Lock = field(default_factory=asyncio.Lock)
    turn_began_at: float = 0.0
    extended_turn: int = -1  # a turn is made longer for a late board only once
    waiting_for_board: bool = False
    waited_for: tuple[int, ...] = ()  # sides that have had their chance to get the board back

    @property
    def is_duel(self) -> bool:
        return len(self.seats) == 2

    @property
    def players(self) -> list[Player]:
        return [seat.player for seat in self.seats if seat.player]

    def side_of(self, player_id: int) -> int | None:
        for side, seat in enumerate(self.seats):
            if seat.player and seat.player.id == player_id:
                return side
        return None

    def open_offer(self, now: float) -> RematchOffer | None:
        return self.rematch if self.rematch and self.rematch.until > now else None

    def is_computer(self, side: int) -> bool:
        return self.kind is Kind.PRACTICE and side == 1


class Terms(StrEnum):
    FRIENDLY = "friendly"
    RANKED = "ranked"
    OVER_LIMIT = "over-limit"  # asked for as ranked, but the pair has had its share
    QUEUE = "queue"

    @property
    def ranked(self) -> bool:
        return self in (Terms.RANKED, Terms.QUEUE)


class RecentDuels(NamedTuple):
    """A player's ranked duels by opponent, with None for opponents who have been deleted."""

    today: Counter[int | None]
    this_week: Counter[int | None]


class Closure(StrEnum):
    """Why an invite is no longer open."""

    STARTED = "started"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    EXPIRED = "expired"
    UNCONFIRMED = "unconfirmed"


@dataclass(slots=True, eq=False, kw_only=True)
class Invite(Subject):
    """A challenge, or a place in the ranked queue."""

    host: Player
    guild_id: int | None
    guest_id: int | None
    language: str
    terms: Terms
    created_at: float
    expires_at: float

    # In memory only.
    closure: Closure | None = None
    recent: RecentDuels = field(default_factory=lambda: RecentDuels(Counter(), Counter()))
    let_down_by: Counter[int] = field(default_factory=Counter)  # matches that fell through
    partner: "Invite | None" = None
    confirm_by: float = 0.0
    confirmed: bool = False

    def __repr__(self) -> str:
        return f"Invite({self.id})"
