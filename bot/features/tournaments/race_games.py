"""Plays and scores one racer's game in one round."""

from dataclasses import dataclass, field
from random import Random

from bot.core.activities import ATTENTION, PAIRING
from bot.core.events import Events
from bot.core.match import Match
from bot.core.mode import AfterCommit, Mode
from bot.core.refusal import Refused
from bot.core.secret_order import secret_pick
from bot.core.turn_taking import Seated
from bot.engine import Game, Words, load_words
from bot.engine.game import SOLO_TRIES, Pick
from bot.features.tournaments.directory import TournamentDirectory
from bot.features.tournaments.tournament import Tournament, TournamentGame
from bot.runtime.scheduler import Scheduler
from bot.store import meta, tournaments
from bot.store.database import Database, Db
from bot.store.games import GameRow
from bot.store.tournaments import Entry, Phase

ROUND_SECONDS = 180
MOST_ROUNDS = 10
SOLVE_BASE_POINTS = SOLO_TRIES + 1  # a solve scores this, less the number of guesses


class RaceGame(TournamentGame):
    @property
    def reveals_words(self) -> bool:
        """Return whether the round is over, since others play the same words until then."""
        return self.tournament.phase is not Phase.PLAYING or self.tournament.round != self.round

    @property
    def final(self) -> bool:
        """Return False until the next round: the board must show the words, and then drop Play."""
        return self.ended and (self.tournament.ended or self.tournament.round != self.round)

    def require_viewer(self, player_id: int) -> None:
        if self.seat_of(player_id) is None and not self.reveals_words:
            raise Refused("round-not-over")

    def entry(self, game: Game) -> Entry:
        """Return the racer's unscored entry for a state of this game.

        Until it is scored, its seconds say how far into the round the board arrived.
        """
        player_id = self.players[0].id
        entrant = self.tournament.entrants.get(player_id)
        known = entrant.entries.get(self.id) if entrant else None
        entry = known or Entry(self.id, player_id, self.tournament.id, self.round)
        return entry._replace(guesses=len(game.guesses))

    def seconds_into_round(self, now: float) -> float:
        return ROUND_SECONDS - self.tournament.left_at(now)


@dataclass
class RaceMode(Mode[RaceGame]):
    kind = "race"
    live = True
    claims = frozenset({ATTENTION, PAIRING})
    busy_reason = "you-are-in-a-race"

    db: Database
    scheduler: Scheduler
    events: Events
    directory: TournamentDirectory
    _secret: bytes = field(default=b"", repr=False)

    def __post_init__(self) -> None:
        self.events.turn_shown.listen(self._start_timing)

    def _start_timing(self, match: Match) -> None:
        """Time a racer from when their board first arrives."""
        if not isinstance(match, RaceGame) or match.game.turn or match.ended or not match.seats:
            return
        if not (entry := match.entry(match.game)).seconds:
            seconds = max(match.seconds_into_round(self.scheduler.now()), 0.001)
            match.tournament.add_entry(entry := entry._replace(seconds=seconds))
            self.db.write_later(tournaments.save_arrival, entry)

    async def load(self) -> None:
        self._secret = await self.db.write(meta.secret, "race_secret")

    def new_game(self, race: Tournament) -> Game:
        """Return the opening state of the present round, which is the same for every racer."""
        words = load_words(race.language)
        return Game.solo(words, self._pick(race, race.round, words))

    def pick(self, match: RaceGame, random: Random) -> Pick:
        return self._pick(match.tournament, match.round, match.game.words)

    def _pick(self, race: Tournament, round_: int, words: Words) -> Pick:
        return secret_pick(self._secret, words, race.id * MOST_ROUNDS + round_)

    async def restore(self, row: GameRow) -> RaceGame:
        race, round_ = await self.directory.of_game(row.id)
        turns = Seated(row.seats)
        match = RaceGame(
            id=row.id, mode=self, game=row.game, turns=turns, tournament=race, round=round_
        )
        if not match.ended:
            race.add_entry(match.entry(match.game))
        return match

    def record_turn_start(self, db: Db, match: RaceGame, now: float) -> None:
        match.record_time_left(db, now)

    def turn_began(self, match: RaceGame, now: float) -> None:
        """Show the racer's number of guesses on the scoreboard."""
        match.tournament.add_entry(match.entry(match.game))
        self.events.changed.announce(match.tournament)

    def record_end(self, db: Db, match: RaceGame, game: Game, now: float) -> AfterCommit:
        assert game.outcome
        solved = game.outcome.winner is not None
        unscored = match.entry(game)
        entry = unscored._replace(
            ending=game.outcome.termination,
            points=(SOLVE_BASE_POINTS - len(game.guesses)) * solved,
            seconds=round(max(0, match.seconds_into_round(now) - unscored.seconds), 2),
        )
        match.record_time_left(db, now)
        tournaments.save_entry(db, entry)
        return lambda: match.tournament.add_entry(entry)
