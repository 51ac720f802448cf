"""Records what the players of a timed game have been able to see, for the turn clock."""

from dataclasses import dataclass

from bot.core.showable import Turn


@dataclass(slots=True)
class Visibility:
    turn: Turn | None = None  # the newest that its side has been shown
    first_shown_at: float = 0.0
    unbroken_since: float | None = None  # None while that side's board is missing or out of reach
    moved_in: Turn | None = None  # the last in which someone else moved the mover's board
    ever_lost: frozenset[int | None] = frozenset()  # the sides of boards that have been taken away
    told: frozenset[int] = frozenset()  # sides without a board that have had a DM about it

    def note_shown(self, turn: Turn, now: float) -> None:
        if self.turn is None or self.turn < turn:
            self.turn, self.first_shown_at, self.unbroken_since = turn, now, now
        elif self.turn == turn and self.unbroken_since is None:
            self.unbroken_since = now

    def has_lost_a_board(self, side: int) -> bool:
        return not self.ever_lost.isdisjoint({side, None})
