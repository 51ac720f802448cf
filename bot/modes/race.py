"""The race: everyone plays the same words, each on a private board, round after round."""

import asyncio
from collections.abc import Callable, Sequence

from bot.engine import Game, Termination, load_words
from bot.engine.game import SOLO_TRIES, Pick
from bot.engine.words import Words
from bot.modes.daily import daily_pick
from bot.play.games.match import Match
from bot.play.players.activities import ATTENTION, PAIRING
from bot.play.refusal import Refused
from bot.play.showable import PingReason
from bot.play.tournaments.tournament import Entrant, Tournament, TournamentMode, tournament_of
from bot.store import meta, tournaments
from bot.store.database import Db
from bot.store.records import Result
from bot.store.tournaments import Entry, Phase

ROUND_SECONDS, BREAK_SECONDS = 180, 20
_GATHERING_SECONDS = 120  # for racers who could not be sent a board to press Play
MOST_ROUNDS = 10
POINTS_LESS_GUESSES = SOLO_TRIES + 1


def this_round(tournament: Tournament, entrant: Entrant) -> Entry | None:
    last = entrant.last
    return last if last and last.round == tournament.round else None


class RaceMode(TournamentMode):
    kind = "race"
    live = True
    claims = frozenset({ATTENTION, PAIRING})
    most_players = 50
    ready_on_joining = True
    _secret: bytes

    async def load(self) -> None:
        self._secret = await self.services.db.write(meta.secret, "race_secret")

    def record(self, entrant: Entrant) -> tuple[float, ...]:
        """A round that was not solved takes its whole time."""
        solved = [entry for entry in entrant.entries.values() if entry.points]
        return -entrant.points, sum([entry.seconds - ROUND_SECONDS for entry in solved])

    async def begin(self, tournament: Tournament) -> None:
        """A long outage uses up the tokens that send boards. Their racers are waited for once."""
        can_reach = self.services.tournaments.can_reach
        ready = [entrant for entrant in tournament.entrants.values() if entrant.ready]
        away = [entrant for entrant in ready if not can_reach(tournament, entrant.player.id)]
        if away and tournament.ping is None:
            await self._advance(tournament, Phase.BREAK, _GATHERING_SECONDS)
            tournament.call(PingReason.ROUND_WAITS, away)
            return
        await self._advance(tournament, Phase.PLAYING, ROUND_SECONDS)
        await self.carry_on(tournament)

    async def _advance(
        self, tournament: Tournament, phase: Phase, seconds: float, resting: Sequence[Entrant] = ()
    ) -> None:
        racers = [e for e in tournament.entrants.values() if this_round(tournament, e)]
        await self.services.phases.advance(tournament, phase, seconds, resting)
        await self.repaint_last_games(racers)

    async def carry_on(self, tournament: Tournament, present: Entrant | None = None) -> None:
        entrants = list(tournament.entrants.values())
        if tournament.phase is Phase.BREAK:
            await self._end_break_early(tournament, present)
            return
        owed = [e for e in entrants if e.ready and this_round(tournament, e) is None]
        service = self.services.tournaments
        words = load_words(tournament.language)
        game = Game.solo(words, self._pick(tournament, tournament.round, words)) if owed else None
        if game and present in owed:  # in this task, so that Play is answered with the board
            await service.deal(tournament, game, [present])
        elif game:
            in_reach = [e for e in owed if service.can_reach(tournament, e.player.id)]
            await asyncio.gather(*(service.deal(tournament, game, [e]) for e in in_reach))
        elif any(this_round(tournament, e) for e in entrants) and not any(
            e.playing and e.ready for e in entrants
        ):
            await self.time_up(tournament)

    async def _end_break_early(self, tournament: Tournament, present: Entrant | None) -> None:
        """Once all who are still in have pressed Play."""
        if present:
            present.asked_for_round = tournament.round + 1
        asked = [e.asked_for_round for e in tournament.entrants.values() if e.ready]
        if len(asked) > 1 and min(asked) > tournament.round:
            await self._advance(tournament, Phase.PLAYING, ROUND_SECONDS)
            await self.carry_on(tournament, present)
            self.services.phases.nudge(tournament)

    async def time_up(self, tournament: Tournament) -> None:
        if tournament.phase is Phase.BREAK:
            await self.begin(tournament)
            return
        await self.end_games(tournament, Termination.TIMED_OUT)
        entrants = tournament.entrants.values()
        absent = [e for e in entrants if not ((own := this_round(tournament, e)) and own.guesses)]
        over = tournament.round == tournament.length or len(absent) == len(entrants)
        await self._advance(tournament, Phase.OVER if over else Phase.BREAK, BREAK_SECONDS, absent)

    def pick(self, match: Match) -> Pick:
        return self._pick(tournament_of(match), match.round, match.game.words)

    def _pick(self, tournament: Tournament, round_: int, words: Words) -> Pick:
        return daily_pick(self._secret, words, tournament.id * MOST_ROUNDS + round_)

    async def restored(self, match: Match) -> None:
        await super().restored(match)
        if not match.ended:
            self._note_progress(match)

    def turn_began(self, match: Match) -> None:
        if match.tournament:
            self._note_progress(match)
            self.services.events.changed.announce(match.tournament)

    def _note_progress(self, match: Match) -> None:
        tournament_of(match).note(self._entry(match, match.game))

    def _entry(self, match: Match, game: Game) -> Entry:
        where = (tournament_of(match).id, match.round)
        return Entry(match.id, match.players[0].id, *where, guesses=len(game.guesses))

    def record_end(self, db: Db, match: Match, game: Game, now: float) -> Callable[[], None]:
        assert game.outcome
        tournament, solved = tournament_of(match), game.outcome.winner is not None
        entry = self._entry(match, game)._replace(
            ending=game.outcome.termination,
            points=(POINTS_LESS_GUESSES - len(game.guesses)) * solved,
            seconds=ROUND_SECONDS - tournament.left_at(now),
        )
        self.record_turn(db, match, now)
        tournaments.save_entry(db, entry)
        return lambda: tournament.note(entry)

    def result(self, game: Game, side: int) -> Result:
        return super().result(game, side) if game.guesses else Result.VOID

    def reveals_words(self, match: Match) -> bool:
        tournament = tournament_of(match)
        return tournament.phase is not Phase.PLAYING or tournament.round != match.round

    def has_more_to_show(self, match: Match) -> bool:
        """The words when its round ends, and no Play once the break is over."""
        tournament = tournament_of(match)
        return not tournament.ended and tournament.round == match.round

    def require_viewer(self, match: Match, player_id: int) -> None:
        if match.seat_of(player_id) is None and not self.reveals_words(match):
            raise Refused("round-not-over")

    def busy_refusal(self) -> Refused:
        return Refused("you-are-in-a-race")
