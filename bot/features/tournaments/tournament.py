"""Defines a tournament with its entrants and games, and what a race or an arena must decide."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import ClassVar

from bot.core.match import Match
from bot.core.place import Place
from bot.core.refusal import Refused
from bot.core.showable import Ping, Showable
from bot.features.leaderboards.podium_rules import LEAST_FIELD, places
from bot.store import tournaments
from bot.store.database import Db
from bot.store.records import Player
from bot.store.tournaments import Entry, Phase

_MOST_PINGED = 70  # that a message has room for, in any language


class TournamentPing(StrEnum):
    ARENA_STARTED = "arena-started"
    ARENA_PAUSED = "arena-paused"
    ROUND_WAITS = "round-waits"
    ROUND_STARTED = "round-started"


@dataclass(slots=True, eq=False)
class Entrant:
    player: Player
    ready: bool  # to be given a game
    entries: dict[int, Entry] = field(default_factory=dict)  # their part in each game, oldest first
    free_at: float = 0.0  # monotonic: when they are next due a game
    asked_for_round: int = 0

    @property
    def points(self) -> int:
        return sum([entry.points for entry in self.entries.values()])

    @property
    def last(self) -> Entry | None:
        return next(reversed(self.entries.values()), None)

    @property
    def playing(self) -> bool:
        return self.last is not None and self.last.ending is None


@dataclass(slots=True, eq=False, kw_only=True)
class Tournament(Showable):
    format: "Format"
    guild_id: int
    channel_id: int
    host_id: int | None
    length: int  # rounds, or minutes
    starts_at: float | None  # if it starts by itself
    phase: Phase
    round: int
    entrants: dict[int, Entrant]
    hidden_ids: frozenset[int] = frozenset()  # players whom the server does not list
    gave_way: bool = False  # it was cancelled for the server's weekly event
    pinged_at: float = 0.0  # monotonic
    role_id: int | None = None  # that its lobby mentions
    watched: set[Match] = field(default_factory=set)  # the games that have spectators
    # It is held for every change, and taken before a player's lock.
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    seconds_left: float  # of the phase, as of `running_since`
    running_since: float | None = None  # monotonic; None while the clock stands still
    total_lag: float = 0.0  # the process's total lag when the clock was last set
    due_at: float | None = None  # the Unix time at which the phase ends
    timer: asyncio.TimerHandle | None = None

    def __repr__(self) -> str:
        return f"Tournament({self.id})"

    @property
    def ended(self) -> bool:
        return self.phase in (Phase.OVER, Phase.CANCELLED, Phase.EXPIRED)

    @property
    def urgent(self) -> bool:
        return False

    @property
    def reposts_if_lost(self) -> bool:
        return True

    def remaining(self, monotonic_now: float) -> float:
        """Return the seconds that are left of the phase."""
        since = self.running_since
        return max(0, self.seconds_left - (0 if since is None else monotonic_now - since))

    def left_at(self, unix_time: float) -> float:
        """Return the seconds that were left of the phase at the time of a move."""
        if self.running_since is None or self.due_at is None:
            return self.seconds_left
        return min(max(0, self.due_at - unix_time), self.seconds_left)

    def visible_entrants(self) -> list[Entrant]:
        return [e for e in self.entrants.values() if e.player.id not in self.hidden_ids]

    def standings(self) -> list[tuple[int, Entrant]]:
        """Return the place of each visible entrant who has played, best first."""
        return self._ranked(self.visible_entrants())

    def winners(self) -> list[Entrant]:
        return [entrant for place, entrant in self.standings() if place == 1 and entrant.points]

    def places_for_a_title(self) -> dict[int, int]:
        """Return the place of everyone with a win, hidden or not, if enough really played."""
        everyone = list(self.entrants.values())
        if sum(map(self.format.has_really_played, everyone)) < LEAST_FIELD:
            return {}
        return {e.player.id: place for place, e in self._ranked(everyone) if self.format.has_won(e)}

    def _ranked(self, entrants: Iterable[Entrant]) -> list[tuple[int, Entrant]]:
        """Rank those who have played. Equal records share a place."""
        played = sorted(filter(self.format.is_ranked, entrants), key=self.format.sort_key)
        return list(zip(places(list(map(self.format.sort_key, played))), played, strict=True))

    def set_ping(self, reason: TournamentPing, entrants: Sequence[Entrant], now: float) -> None:
        self.ping = Ping(reason, [entrant.player for entrant in entrants[:_MOST_PINGED]])
        self.pinged_at = now

    def add_entry(self, entry: Entry) -> None:
        """Add or replace an entrant's part in a game, unless they have deleted their data."""
        if entrant := self.entrants.get(entry.player_id):
            entrant.entries[entry.game_id] = entry

    def require_open(self) -> None:
        if self.ended:
            raise Refused("tournament-over")

    def require_host(self, player_id: int, place: Place) -> None:
        """Refuse anyone but the host or a moderator."""
        if player_id != self.host_id and not place.moderator:
            raise Refused("tournament-host-only")


class Format(ABC):
    """A format runs one kind of tournament. Its methods are called with the tournament's lock."""

    kind: ClassVar[str]  # the same as its games' mode has
    claims: ClassVar[frozenset[str]]  # likewise
    most_players: ClassVar[int]
    longest: ClassVar[int]  # in rounds, or minutes
    ready_on_joining: ClassVar[bool]

    @abstractmethod
    def is_ranked(self, entrant: Entrant) -> bool:
        """Return whether the entrant has played enough to have a place."""

    @abstractmethod
    def has_won(self, entrant: Entrant) -> bool:
        """Return whether the entrant has won a game."""

    @abstractmethod
    def has_really_played(self, entrant: Entrant) -> bool:
        """Return whether the entrant has guessed in a game that is over."""

    @abstractmethod
    def sort_key(self, entrant: Entrant) -> tuple[float, ...]:
        """Return a key that sorts the best entrant first."""

    @abstractmethod
    async def begin(self, tournament: Tournament) -> None:
        """Close the lobby and start play."""

    @abstractmethod
    async def time_up(self, tournament: Tournament) -> None:
        """End a phase after the lobby, whose time has run out."""

    @abstractmethod
    async def carry_on(self, tournament: Tournament, present: Entrant | None = None) -> None:
        """Deal the games that are due, after any change or a restart.

        `present` has just pressed Play, so their game can be the answer to that press.
        """


@dataclass(eq=False, kw_only=True)
class TournamentGame(Match):
    tournament: Tournament
    round: int

    def prefers_private(self, place: Place, asked: bool | None, before: bool | None) -> bool:
        return True

    def record_time_left(self, db: Db, now: float) -> None:
        """Store the tournament's clock with a move, so that a kill gives back no time played."""
        tournaments.save_time(db, self.tournament.id, self.round, self.tournament.left_at(now))
