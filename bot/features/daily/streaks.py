"""Works out a player's daily streak and its freezes from their results. It is pure."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.store.records import Result

DAYS_FOR_A_FREEZE, MOST_FREEZES = 7, 2
_EARLY_MILESTONES = (7, 14, 30, 50)


class DailyStreak(NamedTuple):
    current: int = 0
    best: int = 0
    freezes: int = 0
    just_earned: bool = False  # a freeze, on the last day that counts
    just_spent: int = 0  # freezes, since the day before that on which the player played


def daily_streak(results: Mapping[int, set[str | None]], today: int) -> DailyStreak:
    """Return the run of days on which the player won a puzzle, in any language.

    `results` has the results of each day's games, with None for an unfinished one. A freeze saves
    the run from one missed or lost day, which does not add to it.
    """
    today = max([today, *results])  # a time zone further east may have had the next one
    days = list(range(min(results, default=today), today + 1))
    # Today, and a puzzle from yesterday that is still being played, can yet be won.
    if results.get(today, {None}) == {None}:
        del days[-1:]
        if results.get(today - 1) == {None}:
            days.pop()
    current = best = freezes = spent = 0
    earned = False
    for day in days:
        if results.get(day - 1, {None}) != {None}:  # that day's ending has told of them
            spent = 0
        earned = False
        if Result.WIN in results.get(day, ()):
            current += 1
            earned = current % DAYS_FOR_A_FREEZE == 0 and freezes < MOST_FREEZES
            best, freezes = max(best, current), freezes + earned
        elif freezes:
            freezes, spent = freezes - 1, spent + 1
        else:
            current = spent = 0
    return DailyStreak(current, best, freezes, earned, spent)


def is_milestone(streak: int) -> bool:
    return streak in _EARLY_MILESTONES or (streak > 0 and 0 in (streak % 100, streak % 365))
