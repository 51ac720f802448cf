"""Runs a race: everyone plays the same words, each on a private board, round after round."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from bot.engine import Termination
from bot.features.tournaments.dealer import Dealer
from bot.features.tournaments.phases import Phases
from bot.features.tournaments.race_games import MOST_ROUNDS, ROUND_SECONDS, RaceGame, RaceMode
from bot.features.tournaments.tournament import Entrant, Format, Tournament, TournamentPing
from bot.store.tournaments import Entry, Phase

DEFAULT_ROUNDS = 3
BREAK_SECONDS = 20
_GATHERING_SECONDS = 120  # for racers who could not be sent a board to press Play


def this_round(race: Tournament, entrant: Entrant) -> Entry | None:
    """Return the entrant's entry for the race's present round, if they were dealt a game in it."""
    last = entrant.last
    return last if last and last.round == race.round else None


@dataclass
class Race(Format):
    kind = RaceMode.kind
    claims = RaceMode.claims
    most_players = 50
    longest = MOST_ROUNDS
    ready_on_joining = True

    mode: RaceMode
    phases: Phases
    dealer: Dealer

    def is_ranked(self, entrant: Entrant) -> bool:
        return bool(entrant.entries)

    def has_won(self, entrant: Entrant) -> bool:
        return entrant.points > 0

    def has_really_played(self, entrant: Entrant) -> bool:
        return any(entry.guesses for entry in entrant.entries.values())

    def sort_key(self, entrant: Entrant) -> tuple[float, ...]:
        """Sort by points, and then by time. A round that was not solved takes its whole time."""
        solved = [entry for entry in entrant.entries.values() if entry.points]
        return -entrant.points, sum([entry.seconds - ROUND_SECONDS for entry in solved])

    async def begin(self, tournament: Tournament) -> None:
        """Start a round, but first call those who may be away, and wait once for them.

        That is everyone if the race starts by itself, and else those whose tokens have expired.
        """
        ready = [entrant for entrant in tournament.entrants.values() if entrant.ready]
        by_itself = tournament.phase is Phase.LOBBY and tournament.starts_at
        away = [e for e in ready if by_itself or not self.dealer.can_reach(tournament, e)]
        if away and tournament.ping is None:
            await self._advance(tournament, Phase.BREAK, _GATHERING_SECONDS)
            self.dealer.ping(tournament, TournamentPing.ROUND_WAITS, away)
            return
        await self._advance(tournament, Phase.PLAYING, ROUND_SECONDS)
        if busy := [entrant for entrant in ready if not self.dealer.is_free(tournament, entrant)]:
            self.dealer.ping(tournament, TournamentPing.ROUND_STARTED, busy)
        await self.carry_on(tournament)

    async def carry_on(self, tournament: Tournament, present: Entrant | None = None) -> None:
        entrants = list(tournament.entrants.values())
        undealt = [e for e in entrants if e.ready and this_round(tournament, e) is None]
        if tournament.phase is Phase.BREAK:
            await self._end_break_early(tournament, present)
        elif owed := [entrant for entrant in undealt if self.dealer.is_free(tournament, entrant)]:
            game = self.mode.new_game(tournament)
            deal = partial(
                self.dealer.deal, tournament, game=game, mode=self.mode, game_type=RaceGame
            )
            if present and present in owed:  # in this task, so that Play is answered with the board
                await deal([present])
            else:
                in_reach = [e for e in owed if self.dealer.can_reach(tournament, e)]
                await asyncio.gather(*(deal([entrant]) for entrant in in_reach))
        elif any(this_round(tournament, e) for e in entrants) and not any(
            e.playing and e.ready for e in entrants
        ):
            await self.time_up(tournament)

    async def time_up(self, tournament: Tournament) -> None:
        if tournament.phase is Phase.BREAK:
            await self.begin(tournament)
            return
        await self.dealer.end_games(tournament, Termination.TIMED_OUT)
        entrants = tournament.entrants.values()
        absent = [e for e in entrants if not ((own := this_round(tournament, e)) and own.guesses)]
        over = tournament.round == tournament.length or len(absent) == len(entrants)
        await self._advance(tournament, Phase.OVER if over else Phase.BREAK, BREAK_SECONDS, absent)

    async def _advance(
        self, race: Tournament, phase: Phase, seconds: float, resting: Sequence[Entrant] = ()
    ) -> None:
        """Begin a phase, and repaint the boards of the round that it follows."""
        racers = [entrant for entrant in race.entrants.values() if this_round(race, entrant)]
        await self.phases.advance(race, phase, seconds, resting)
        await self.dealer.repaint_last_games(racers)

    async def _end_break_early(self, race: Tournament, present: Entrant | None) -> None:
        """Start the next round once all who are still in have pressed Play."""
        if present:
            present.asked_for_round = race.round + 1
        asked = [e.asked_for_round for e in race.entrants.values() if e.ready]
        if len(asked) > 1 and min(asked) > race.round:
            await self._advance(race, Phase.PLAYING, ROUND_SECONDS)
            await self.carry_on(race, present)
            self.phases.nudge(race)
