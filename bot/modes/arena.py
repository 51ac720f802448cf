"""The arena: ordinary duels for a set time, each player paired again as soon as they are free."""

import asyncio
from collections.abc import Callable
from weakref import WeakKeyDictionary

from bot.engine import Game, Termination, load_words
from bot.modes import arena_scoring
from bot.modes.arena_pairing import Waiting, pair
from bot.modes.arena_scoring import WINS, Ending
from bot.modes.duel import DuelMode
from bot.modes.weekly_arena import WeeklyArenas
from bot.play.games.match import Match
from bot.play.refusal import Refused
from bot.play.servers import Place
from bot.play.services import Services
from bot.play.showable import PingReason
from bot.play.tournaments.tournament import Entrant, Tournament, TournamentMode, tournament_of
from bot.store import tournaments
from bot.store.database import Db
from bot.store.records import Seat
from bot.store.tournaments import Entry, Phase

DEFAULT_MINUTES = 20
REST_SECONDS = 5  # to see a result
_SIT_OUT_SECONDS = 30  # after leaving a game
_PATIENCE_SECONDS = 20  # before the same two meet again while others are playing


def endings(entrant: Entrant) -> list[str | None]:
    return [entry.ending for entry in entrant.entries.values()]


class ArenaMode(TournamentMode, DuelMode):
    kind = "arena"
    most_players = 200
    ready_on_joining = False

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.weekly = WeeklyArenas(self, DEFAULT_MINUTES)
        self._timers: WeakKeyDictionary[Tournament, asyncio.TimerHandle] = WeakKeyDictionary()

    def record(self, entrant: Entrant) -> tuple[float, ...]:
        ended = endings(entrant)
        return -entrant.points, -sum(map(ended.count, WINS)), ended.count(Ending.LOSS)

    async def begin(self, tournament: Tournament) -> None:
        await self.services.phases.advance(tournament, Phase.PLAYING, 60 * tournament.length)
        if tournament.starts_at:  # people have had time to look away
            tournament.call(PingReason.ARENA_STARTED, list(tournament.entrants.values()))

    async def time_up(self, tournament: Tournament) -> None:
        await self.services.phases.advance(tournament, Phase.OVER)
        await self.repaint_last_games(e for e in tournament.entrants.values() if not e.playing)

    async def carry_on(self, tournament: Tournament, present: Entrant | None = None) -> None:
        services, now = self.services, self.services.scheduler.monotonic()
        entrants, free, away = list(tournament.entrants.values()), [], []
        for entrant in [e for e in entrants if e.ready and not e.playing and e.free_at <= now]:
            player_id = entrant.player.id
            if entrant is present or services.tournaments.can_reach(tournament, player_id):
                free += [entrant] * services.activities.is_free(player_id, self.claims)
            elif now - entrant.free_at > _PATIENCE_SECONDS:
                await services.tournaments.set_ready(tournament, entrant, False)
                away.append(entrant)
        if away:
            tournament.call(PingReason.ARENA_PAUSED, away)
        if len(free) > 1:
            others = sum(e.ready for e in entrants) > len(free)
            patient = now - max(entrant.free_at for entrant in free) >= _PATIENCE_SECONDS
            # A second forfeit between two scores nothing, which the loser could use.
            rematch = not others or (patient and not _forfeited(free[0], free[1]))
            await self._pair(tournament, free, rematch, present)
        self._plan(tournament, now)

    def _plan(self, tournament: Tournament, now: float) -> None:
        """Those who come free within a beat are paired together, which gives a choice."""
        idle = [e.free_at for e in tournament.entrants.values() if e.ready and not e.playing]
        if len(idle) > 1 and tournament not in self._timers:
            wait = max(sorted(idle)[1] - now, self.services.tuning.beat_seconds)
            self._timers[tournament] = self.services.scheduler.after(wait, self._beat, tournament)

    async def _beat(self, tournament: Tournament) -> None:
        del self._timers[tournament]
        self.services.phases.nudge(tournament)

    async def _pair(
        self, tournament: Tournament, free: list[Entrant], rematch: bool, present: Entrant | None
    ) -> None:
        ranked = sorted(tournament.entrants.values(), key=self.record)
        places = {entrant: place for place, entrant in enumerate(ranked)}
        waiting = [
            Waiting(e.player.id, places[e], e.free_at, _to_avoid(e, free), len(e.entries))
            for e in free
        ]
        by_id, deals = {entrant.player.id: entrant for entrant in free}, []
        for one, other in pair(waiting, rematch):
            sides = [by_id[one.player_id], by_id[other.player_id]]
            if present in sides:  # in this task, so that Play is answered with the board
                await self._deal(tournament, sides)
            else:
                deals.append(sides)
        await asyncio.gather(*(self._deal(tournament, sides) for sides in deals))

    async def _deal(self, tournament: Tournament, sides: list[Entrant]) -> None:
        random = self.services.tuning.random
        one, other = (sum(2 * e.moved_first - 1 for e in s.entries.values()) for s in sides)
        first = random.randrange(2) if one == other else int(other < one)
        game = Game.duel(load_words(tournament.language), random.choice, first)
        await self.services.tournaments.deal(tournament, game, sides)

    def record_end(self, db: Db, match: Match, game: Game, now: float) -> Callable[[], None]:
        tournament = tournament_of(match)
        sides = [tournament.entrants[player.id] for player in match.players]
        counts = tournament.phase is Phase.PLAYING and tournament.left_at(now) > 0
        self.record_turn(db, match, now)
        outcomes = []
        for side, entrant in enumerate(sides):
            met = [
                e.ending for e in entrant.entries.values() if e.game_id in sides[1 - side].entries
            ]
            ending = arena_scoring.ending(game, side, met) if counts else Ending.UNCOUNTED
            entry: Entry = entrant.entries[match.id]._replace(
                ending=ending,
                guesses=len(game.guesses),
                points=arena_scoring.points(ending, endings(entrant)),
            )
            tournaments.save_entry(db, entry)
            if gone := _has_gone(game, side):
                tournaments.save_ready(db, tournament.id, entrant.player.id, False)
            outcomes.append((entrant, entry, gone))

        def remember() -> None:
            for entrant, entry, gone in outcomes:
                tournament.note(entry)
                entrant.ready &= not gone
                rest = _SIT_OUT_SECONDS if gone else REST_SECONDS
                entrant.free_at = self.services.scheduler.monotonic() + rest

        return remember

    def leaders_game(self, tournament: Tournament) -> Match:
        for _, entrant in tournament.standings():
            match = self.game_of(tournament, entrant.player.id)
            if match and tournament.hidden.isdisjoint(player.id for player in match.players):
                return match
        raise Refused("arena-nothing-to-watch")

    async def _ask_for_rematch(self, old: Match, seat: Seat, place: Place) -> None:
        raise Refused("unknown-button")


def _has_gone(game: Game, side: int) -> bool:
    """Whether the side left, timed out of the game, or let a turn pass and never guessed."""
    assert game.outcome
    termination, winner = game.outcome
    forfeited = termination in (Termination.RESIGNED, Termination.TIMED_OUT) and winner != side
    silent = all(guess.side != side for guess in game.guesses)
    return forfeited or termination is Termination.ABORTED or (silent and game.skips(side) > 0)


def _forfeited(one: Entrant, other: Entrant) -> bool:
    """Whether either has had a win by the other's forfeit."""
    shared = one.entries.keys() & other.entries.keys()
    return any(e.entries[id_].ending == Ending.FORFEIT_WIN for id_ in shared for e in (one, other))


def _to_avoid(entrant: Entrant, free: list[Entrant]) -> set[int]:
    """The last opponent, and those who have forfeited to the entrant."""
    games = {id_ for id_, entry in entrant.entries.items() if entry.ending == Ending.FORFEIT_WIN}
    games.update(list(entrant.entries)[-1:])
    return {other.player.id for other in free if not other.entries.keys().isdisjoint(games)}
