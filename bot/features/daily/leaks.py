"""Tells when a player's daily record is too lucky to be true. It is pure.

Think of a bet on each game that its player knows the words. The bet is fair against anyone who
sees only the board, however well they play, since it is priced by each guess's exact chance. Its
winnings roll over from day to day, and start again from 1 if they fall below. By Ville's
inequality, a run that starts on a given day reaches N with a chance of at most 1 in N.
"""

from typing import NamedTuple

from bot.engine import Game, review
from bot.store.luck import Luck
from bot.store.records import DAY_SECONDS

# With two bets on each of 365 days, at most 0.73 honest players in 1,000 are marked in a year.
ODDS_THAT_MARK = 1_000_000
_MOST_ODDS = 1e12  # so that a record can recover
_MARKED_SECONDS = 30 * DAY_SECONDS


class Solve(NamedTuple):
    guesses: int
    candidates: int  # that could have been hidden at the winning guess


# The share of the winnings that is staked on a solve in one, two and three guesses.
_EARLY, _LATE = (0.07, 0.63, 0), (0.03, 0.12, 0.35)


def quick_solve(game: Game) -> Solve | None:
    """Return the solve of a finished game, if it was quick enough to be bet on."""
    count = len(game.guesses)
    if game.outcome is None or game.outcome.winner is None or count > len(_LATE):
        return None
    used = {*game.trail[:-1], *(guess.word for guess in game.guesses[:-1])}
    return Solve(count, len(set(review.fitted(game, count - 1)) - used))


def after(luck: Luck, solve: Solve | None, now: float) -> Luck:
    """Return a player's luck after one more game."""
    early, late = _roll_over(luck.early, _EARLY, solve), _roll_over(luck.late, _LATE, solve)
    if (odds := max(early, late)) >= ODDS_THAT_MARK:
        return Luck(early, late, odds, now + _MARKED_SECONDS)
    return Luck(early, late, luck.odds, luck.marked_until)


def _roll_over(winnings: float, stakes: tuple[float, ...], solve: Solve | None) -> float:
    won = stakes[solve.guesses - 1] * solve.candidates if solve else 0
    return min(max(1, winnings * (1 - sum(stakes) + won)), _MOST_ODDS)
