"""What the turn clock does next. Pure: timers and Discord stay outside.

It charges a player only for time in which they could have played. Times are monotonic.
"""

from enum import Enum, auto
from typing import NamedTuple

BOARD_WAIT_SECONDS = 180  # for a player to get a lost board back
SLACK_SECONDS = 2  # ordinary delay, which earns no extra time


class Clock(NamedTuple):
    deadline: float | None = None  # None while it stands still
    began_at: float = 0.0
    waiting_for_board: bool = False
    extended: bool = False  # a turn is made longer for a late board only once
    waited_for: frozenset[int] = frozenset()  # sides that have had their wait since they guessed


class Verdict(Enum):
    SKIP = auto()
    CALL_OFF = auto()


class Unseen(Enum):
    """Why a player has no board to play on."""

    NO_BOARD = auto()
    DISCORD_FAILING = auto()
    DISCONNECTED = auto()  # there is a board, but its clicks do not reach us


class TurnBegan(NamedTuple):
    guesser: int | None  # the side whose guess ended the last turn


class Interrupted(NamedTuple):
    """We could not serve the player: the bot was down, or the database failed."""


class BoardShown(NamedTuple):
    """The side to move has just been shown the board."""


class TimeUp(NamedTuple):
    side: int
    shown: float | Unseen  # since when this turn has been on show
    opponent_has_board: bool = True
    late: float = 0.0  # how long after their time our timers fired


Event = TurnBegan | Interrupted | BoardShown | TimeUp


class Moment(NamedTuple):
    now: float
    turn_seconds: float
    online_since: float | None


def decide(clock: Clock, event: Event, at: Moment) -> Clock | Verdict:
    match event:
        case TurnBegan(guesser):
            return _whole_turn(Clock(waited_for=clock.waited_for - {guesser}), at.now, at)
        case Interrupted():
            return _whole_turn(clock, at.now, at)
        case BoardShown():
            resumes = clock.deadline is None and at.online_since is not None
            return _whole_turn(clock, at.now, at) if resumes or clock.waiting_for_board else clock
        case TimeUp():
            return _time_up(clock, event, at)


def _time_up(clock: Clock, event: TimeUp, at: Moment) -> Clock | Verdict:
    side, shown, opponent_has_board, late = event
    if at.online_since is None:
        return clock._replace(deadline=None, waiting_for_board=False)
    # A timer this late means that the whole process stood still.
    if late > SLACK_SECONDS or shown is Unseen.DISCONNECTED:
        return _whole_turn(clock, at.now, at)
    if shown is Unseen.DISCORD_FAILING:
        return _wait_for_board(clock, at)
    if shown is Unseen.NO_BOARD:
        if side in clock.waited_for:
            return Verdict.SKIP if opponent_has_board else Verdict.CALL_OFF
        return _wait_for_board(clock._replace(waited_for=clock.waited_for | {side}), at)
    if at.online_since > clock.began_at:
        return _whole_turn(clock, at.online_since, at)
    if shown > clock.began_at + SLACK_SECONDS and not clock.extended:
        return _whole_turn(clock._replace(extended=True), shown, at)
    return Verdict.SKIP


def _whole_turn(clock: Clock, start: float, at: Moment) -> Clock:
    return clock._replace(deadline=start + at.turn_seconds, began_at=start, waiting_for_board=False)


def _wait_for_board(clock: Clock, at: Moment) -> Clock:
    return clock._replace(deadline=at.now + BOARD_WAIT_SECONDS, waiting_for_board=True)
