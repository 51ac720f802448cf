"""A race or an arena, with who is in it."""

from __future__ import annotations

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import ClassVar

from bot.engine import Outcome, Termination
from bot.play.games.match import Match
from bot.play.mode import Mode
from bot.play.refusal import Refused
from bot.play.servers import Place
from bot.play.showable import Ping, PingReason, Showable
from bot.store import tournaments
from bot.store.database import Db
from bot.store.records import Player
from bot.store.tournaments import Entry, Phase

_MOST_PINGED = 80  # that a message has room for


@dataclass(slots=True, eq=False)
class Entrant:
    player: Player
    ready: bool  # to be given a game
    entries: dict[int, Entry] = field(default_factory=dict)  # by game, the oldest first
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
    mode: TournamentMode
    guild_id: int
    channel_id: int
    host_id: int | None
    length: int  # rounds, or minutes
    starts_at: float | None
    phase: Phase
    round: int
    entrants: dict[int, Entrant]
    hidden: frozenset[int] = frozenset()  # players whom the server does not list
    places: dict[int, int] = field(default_factory=dict)  # in the end, of those who scored
    pinged_at: float = 0.0  # monotonic
    # Held for every change, and taken before a player's lock.
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    seconds_left: float  # of the phase, as of `running_since`
    running_since: float | None = None  # monotonic; None while the clock stands still
    behind: float = 0.0  # the process's total lag, as far as the clock has had it back
    due_at: float | None = None  # as a time of day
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
    def keeps_its_message(self) -> bool:
        return True

    @property
    def seconds_between_edits(self) -> float:
        return self.mode.services.tuning.beat_seconds

    def remaining(self) -> float:
        now, since = self.mode.services.scheduler.monotonic(), self.running_since
        return max(0, self.seconds_left - (0 if since is None else now - since))

    def left_at(self, now: float) -> float:
        """As `remaining`, at the time of a move that is being written."""
        if self.running_since is None or self.due_at is None:
            return self.seconds_left
        return min(max(0, self.due_at - now), self.seconds_left)

    def standings(self) -> list[tuple[int, Entrant]]:
        """Places, which equal records share."""
        listed = [e for e in self.entrants.values() if e.player.id not in self.hidden]
        records = sorted(((self.mode.record(e), e) for e in listed), key=lambda pair: pair[0])
        places: dict[tuple[float, ...], int] = {}
        ranked = [(places.setdefault(record, n), e) for n, (record, e) in enumerate(records, 1)]
        if not self.places:
            return ranked
        # Hiding or deleting a winner afterwards makes nobody else one.
        rest = max(self.places.values()) + 1
        final = [(self.places.get(e.player.id, max(place, rest)), e) for place, e in ranked]
        return sorted(final, key=lambda pair: pair[0])

    def call(self, reason: PingReason, entrants: Sequence[Entrant]) -> None:
        services = self.mode.services
        self.ping = Ping(reason, [entrant.player for entrant in entrants[:_MOST_PINGED]])
        self.pinged_at = services.scheduler.monotonic()
        services.events.changed.announce(self)

    def note(self, entry: Entry) -> None:
        if entrant := self.entrants.get(entry.player_id):
            entrant.entries[entry.game_id] = entry

    def require_open(self) -> None:
        if self.ended:
            raise Refused("tournament-over")

    def require_host(self, player_id: int, place: Place) -> None:
        if player_id != self.host_id and not place.moderator:
            raise Refused("tournament-host-only")


class TournamentMode(Mode, ABC):
    """A mode whose games are dealt by a tournament. Its hooks run under the tournament's lock."""

    most_players: ClassVar[int]
    ready_on_joining: ClassVar[bool]

    @abstractmethod
    def record(self, entrant: Entrant) -> tuple[float, ...]:
        """Sorts the best first."""

    @abstractmethod
    async def begin(self, tournament: Tournament) -> None: ...

    @abstractmethod
    async def time_up(self, tournament: Tournament) -> None:
        """Of a phase after the lobby."""

    @abstractmethod
    async def carry_on(self, tournament: Tournament, present: Entrant | None = None) -> None:
        """Do what is due, after any change or a restart. `present` has just pressed Play."""

    async def end_games(self, tournament: Tournament, termination: Termination) -> None:
        async def end(match: Match) -> None:
            async with match.lock:
                if match.seats and not match.ended:
                    ended = replace(match.game, outcome=Outcome(termination, None))
                    await self.services.moves.commit(match, ended)

        playing = filter(None, [self.game_of(tournament, id_) for id_ in tournament.entrants])
        await asyncio.gather(*map(end, playing))

    async def repaint_last_games(self, entrants: Iterable[Entrant]) -> None:
        """Their boards say what comes next."""
        for game_id in dict.fromkeys(entrant.last.game_id for entrant in entrants if entrant.last):
            with suppress(Refused):  # deleted meanwhile
                self.services.events.changed.announce(await self.services.matches.get(game_id))

    async def restored(self, match: Match) -> None:
        if found := await self.services.db.read(tournaments.part_of, match.id):
            match.tournament, match.round = await self.services.tournaments.get(found[0]), found[1]

    def record_turn(self, db: Db, match: Match, now: float) -> None:
        """So that a kill gives back no time in which people were playing."""
        if tournament := match.tournament:
            tournaments.save_time(db, tournament.id, match.round, tournament.left_at(now))

    def shown_in_private(self, place: Place, asked: bool | None, before: bool | None) -> bool:
        return True

    def game_of(self, tournament: Tournament, player_id: int) -> Match | None:
        playing = self.services.activities.of(player_id, Match)
        return next((match for match in playing if match.tournament is tournament), None)


def tournament_of(match: Match) -> Tournament:
    assert match.tournament is not None
    return match.tournament
