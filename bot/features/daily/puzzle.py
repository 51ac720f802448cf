"""Defines one player's game of a day's puzzle."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from bot.core.place import Place
from bot.core.refusal import Refused
from bot.features.daily.streaks import DailyStreak
from bot.features.solo.one_player import OnePlayerGame
from bot.store.periods import over_everywhere

_DAY_ZERO = (date(2025, 12, 31) - date(1970, 1, 1)).days


def puzzle_number(day: int) -> int:
    return day - _DAY_ZERO


class Outlook(NamedTuple):
    """Holds what a board says that depends on other games than its own."""

    is_first_to_finish: bool = True  # of the player's puzzles of this day and later ones
    next_at: float = 0.0  # when the player gets a new puzzle in this language
    # Once it has ended: how many players took each number of guesses, this one included.
    tally: Mapping[int, int] = {}
    streak: DailyStreak = DailyStreak()  # as of its day
    points: int | None = None  # that it earned on the chat's table
    place: int | None = None  # on that table, in its week
    has_reminder: bool = True


@dataclass(eq=False, kw_only=True)
class DailyGame(OnePlayerGame):
    day: int
    zone: str | None  # that it was begun in
    outlook: Outlook = Outlook()  # noqa: RUF009 (immutable)
    chat_id: int | None = None  # where it was last played with others around
    joined_chats: set[int] = field(default_factory=set)  # that are known to list its player

    @property
    def is_listed(self) -> bool:
        """Return whether its result may go on tables.

        A game without a zone was begun by a release whose board could not say that it would.
        """
        return self.zone is not None and any(player.preferences.listed for player in self.players)

    def can_score_at(self, now: float) -> bool:
        """Return whether finishing it earns points.

        It does not once its date is over everywhere, since its words may then be common knowledge.
        """
        return self.outlook.is_first_to_finish and now < over_everywhere(self.day)

    @property
    def reveals_words(self) -> bool:
        return bool(self.game.guesses)  # a puzzle that was left unplayed can be begun again

    def require_viewer(self, player_id: int) -> None:
        if self.seat_of(player_id) is None:
            raise Refused("daily-not-yours")

    def prefers_private(self, place: Place, asked: bool | None, before: bool | None) -> bool:
        return True
