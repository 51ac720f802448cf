"""Runs an arena: duels for a set time, with each player paired again as soon as they are free."""

import asyncio
from dataclasses import dataclass, field
from random import Random

from bot.core.match import Match
from bot.core.refusal import Refused
from bot.engine import Game, load_words
from bot.features.tournaments.arena_games import ArenaGame, ArenaMode, endings
from bot.features.tournaments.arena_pairing import Waiting, pair
from bot.features.tournaments.arena_scoring import WINS, Ending
from bot.features.tournaments.dealer import Dealer
from bot.features.tournaments.phases import Phases
from bot.features.tournaments.tournament import Entrant, Format, Tournament, TournamentPing
from bot.runtime.scheduler import Scheduler
from bot.store.tournaments import Phase

DEFAULT_MINUTES, MOST_MINUTES = 20, 120
_PATIENCE_SECONDS = 20  # before the same two meet again while others are playing


@dataclass
class Arena(Format):
    kind = ArenaMode.kind
    claims = ArenaMode.claims
    most_players = 200
    longest = MOST_MINUTES
    ready_on_joining = False

    mode: ArenaMode
    beat_seconds: float  # the least time between two rounds of pairing
    scheduler: Scheduler
    random: Random
    phases: Phases
    dealer: Dealer
    _pairing_planned: set[int] = field(default_factory=set)  # ids of arenas

    def is_ranked(self, entrant: Entrant) -> bool:
        return any(ending not in (None, Ending.UNCOUNTED) for ending in endings(entrant))

    def has_won(self, entrant: Entrant) -> bool:
        return any(ending in WINS for ending in endings(entrant))

    def has_really_played(self, entrant: Entrant) -> bool:
        # An entry counts both sides' guesses.
        entries = entrant.entries.values()
        return self.has_won(entrant) or any(
            entry.guesses > (not entry.moved_first) for entry in entries
        )

    def sort_key(self, entrant: Entrant) -> tuple[float, ...]:
        ended = endings(entrant)
        return -entrant.points, -sum(map(ended.count, WINS)), ended.count(Ending.LOSS)

    async def begin(self, tournament: Tournament) -> None:
        await self.phases.advance(tournament, Phase.PLAYING, 60 * tournament.length)
        if tournament.starts_at:  # people have had time to look away
            entrants = list(tournament.entrants.values())
            self.dealer.ping(tournament, TournamentPing.ARENA_STARTED, entrants)

    async def time_up(self, tournament: Tournament) -> None:
        await self.phases.advance(tournament, Phase.OVER)
        await self.dealer.repaint_last_games(tournament.entrants.values())
        for match in tournament.watched:
            self.dealer.events.changed.announce(match)

    async def carry_on(self, tournament: Tournament, present: Entrant | None = None) -> None:
        """Pair those who are free, and pause those who can no longer be sent a board."""
        now = self.scheduler.monotonic()
        entrants, free, away = list(tournament.entrants.values()), [], []
        for entrant in [e for e in entrants if e.ready and not e.playing and e.free_at <= now]:
            if entrant is present or self.dealer.can_reach(tournament, entrant):
                if self.dealer.is_free(tournament, entrant):
                    free.append(entrant)
            elif now - entrant.free_at > _PATIENCE_SECONDS:
                await self.dealer.set_ready(tournament, entrant, False)
                away.append(entrant)
        if away:
            self.dealer.ping(tournament, TournamentPing.ARENA_PAUSED, away)
        if len(free) > 1:
            others = sum(e.ready for e in entrants) > len(free)
            patient = now - max(entrant.free_at for entrant in free) >= _PATIENCE_SECONDS
            # A second forfeit between two scores nothing, which the loser could use.
            rematch = not others or (patient and not _had_a_forfeit(free[0], free[1]))
            await self._pair(tournament, free, rematch, present)
        self._plan_pairing(tournament, now)

    def watch(self, arena: Tournament) -> Match:
        """Return the game to show a spectator, who is then taken on to the leader's next."""
        if (match := self._leaders_game(arena)) is None:
            raise Refused("arena-nothing-to-watch")
        arena.watched.add(match)
        return match

    def _move_spectators(self, arena: Tournament, dealt: Match | None) -> None:
        """Move those whose game has ended to one that has been dealt, if that is the leader's."""
        over = {match for match in arena.watched if match.ended}
        if over and dealt and dealt is self._leaders_game(arena):
            arena.watched = arena.watched - over | {dealt}
            for match in over:
                self.dealer.boards.move_spectators(match, dealt)

    def _leaders_game(self, arena: Tournament) -> Match | None:
        """Return the game of the best entrant who is playing, with no hidden player in it."""
        for entrant in sorted(arena.visible_entrants(), key=self.sort_key):
            match = self.dealer.game_of(arena, entrant.player.id)
            if match and arena.hidden_ids.isdisjoint(player.id for player in match.players):
                return match
        return None

    def _plan_pairing(self, arena: Tournament, now: float) -> None:
        """Pair again once two are free, but wait a beat, so that there are more to choose from."""
        idle = [e.free_at for e in arena.entrants.values() if e.ready and not e.playing]
        if len(idle) > 1 and arena.id not in self._pairing_planned:
            self._pairing_planned.add(arena.id)
            wait = max(sorted(idle)[1] - now, self.beat_seconds)
            self.scheduler.after(wait, self._pair_as_planned, arena)

    async def _pair_as_planned(self, arena: Tournament) -> None:
        self._pairing_planned.remove(arena.id)
        self.phases.nudge(arena)

    async def _pair(
        self, arena: Tournament, free: list[Entrant], rematch: bool, present: Entrant | None
    ) -> None:
        ranked = sorted(arena.entrants.values(), key=self.sort_key)
        places = {entrant: place for place, entrant in enumerate(ranked)}
        waiting = [
            Waiting(e.player.id, places[e], e.free_at, _to_avoid(e, free), len(e.entries))
            for e in free
        ]
        by_id, deals = {entrant.player.id: entrant for entrant in free}, []
        for one, other in pair(waiting, rematch):
            sides = [by_id[one.player_id], by_id[other.player_id]]
            if present in sides:  # in this task, so that Play is answered with the board
                await self._deal(arena, sides)
            else:
                deals.append(sides)
        await asyncio.gather(*(self._deal(arena, sides) for sides in deals))
        for entrant in free if arena.watched else ():
            self._move_spectators(arena, self.dealer.game_of(arena, entrant.player.id))

    async def _deal(self, arena: Tournament, sides: list[Entrant]) -> None:
        """Start a duel, in which whoever has moved first less often moves first."""
        one, other = (sum(2 * e.moved_first - 1 for e in s.entries.values()) for s in sides)
        first = self.random.randrange(2) if one == other else int(other < one)
        game = Game.duel(load_words(arena.language), self.random.choice, first)
        await self.dealer.deal(arena, sides, game, self.mode, ArenaGame)


def _had_a_forfeit(one: Entrant, other: Entrant) -> bool:
    """Return whether either has had a win by the other's forfeit."""
    shared = one.entries.keys() & other.entries.keys()
    return any(e.entries[id_].ending == Ending.FORFEIT_WIN for id_ in shared for e in (one, other))


def _to_avoid(entrant: Entrant, free: list[Entrant]) -> set[int]:
    """Return the ids of the entrant's last opponent, and of those who have forfeited to them."""
    games = {id_ for id_, entry in entrant.entries.items() if entry.ending == Ending.FORFEIT_WIN}
    games.update(list(entrant.entries)[-1:])
    return {other.player.id for other in free if not other.entries.keys().isdisjoint(games)}
