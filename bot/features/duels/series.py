"""Keeps the score over several duels: a series, or a run of rematches."""

from dataclasses import dataclass
from random import Random

from bot.core.refusal import Refused
from bot.engine import Game, Termination, load_words
from bot.features.duels.duel import Duel, is_forfeit
from bot.store.duels import Series
from bot.store.records import Seat

PAUSE_SECONDS = 15  # between the games of a series
NEXT_GAME_JOB = "series-plays-on"


@dataclass(eq=False, kw_only=True)
class RematchableDuel(Duel):
    """Another game can follow this duel, and carry its score on."""

    series: Series = Series()  # noqa: RUF009 (immutable)
    rematched: bool = False  # the following game has started

    def require_rematchable(self, player_id: int) -> Seat:
        """Return the player's seat, or refuse if no rematch can be asked for now."""
        seat = self.require_seat(player_id)
        if not self.ended:
            raise Refused("game-not-over")
        if self.rematched:
            raise Refused("rematch-started")
        return seat

    def following_game(self, random: Random) -> Game:
        """Return a new game in the same language, in which the other side moves first."""
        return Game.duel(load_words(self.language), random.choice, 1 - self.game.first)

    def following_score(self) -> Series:
        """Return the score that the following game starts from. A new series starts at nil."""
        if self.series.best_of > 1 and not goes_on(self.series, self.game):
            return Series(self.series.best_of)
        return score_after(self.series, self.game)


def score_after(series: Series, game: Game) -> Series:
    """Return the score with this game's result added, if it has one."""
    if game.outcome is None or game.outcome.termination is Termination.ABORTED:
        return series
    winner = game.outcome.winner
    return Series(
        series.best_of,
        series.wins_0 + (winner == 0),
        series.wins_1 + (winner == 1),
        series.draws + (winner is None),
    )


def series_winner(series: Series, game: Game) -> int | None:
    """Return the side that has won the series with this game, if one has.

    Forfeiting a game loses the series, since that player is not there for the next.
    """
    if series.best_of == 1 or game.outcome is None:
        return None
    if series.conceded_by is not None:
        return 1 - series.conceded_by
    decided = is_forfeit(game) or max(score_after(series, game).wins) > series.best_of // 2
    return game.outcome.winner if decided else None


def goes_on(series: Series, game: Game) -> bool:
    """Return whether this game has ended, and its series needs another."""
    played_out = game.outcome is not None and game.outcome.termination is not Termination.ABORTED
    return series.best_of > 1 and played_out and series_winner(series, game) is None
