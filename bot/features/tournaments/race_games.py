"""Plays and scores one racer's game in one round."""

from dataclasses import dataclass, field
from random import Random

from bot.core.activities import ATTENTION, PAIRING
from bot.core.events import Events
from bot.core.mode import AfterCommit, Mode
from bot.core.refusal import Refused
from bot.core.secret_order import secret_pick
from bot.core.turn_taking import Seated
from bot.engine import Game, Words, load_words
from bot.engine.game import SOLO_TRIES, Pick
from bot.features.tournaments.directory import TournamentDirectory
from bot.features.tournaments.tournament import Tournament, TournamentGame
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
        """Return the racer's unscored entry for a state of this game."""
        player_id, guesses = self.players[0].id, len(game.guesses)
        return Entry(self.id, player_id, self.tournament.id, self.round, guesses=guesses)


@dataclass
class RaceMode(Mode[RaceGame]):
    kind = "race"
    live = True
    claims = frozenset({ATTENTION, PAIRING})
    busy_reason = "you-are-in-a-race"

    db: Database
    events: Events
    directory: TournamentDirectory
    _secret: bytes = field(default=b"", repr=False)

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
        entry = match.entry(game)._replace(
            ending=game.outcome.termination,
            points=(SOLVE_BASE_POINTS - len(game.guesses)) * solved,
            seconds=ROUND_SECONDS - match.tournament.left_at(now),
        )
        match.record_time_left(db, now)
        tournaments.save_entry(db, entry)
        return lambda: match.tournament.add_entry(entry)
