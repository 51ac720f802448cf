"""Decides what the turn clock does next. It is pure, and its times are monotonic.

1. Nothing that a player does lengthens their own turn.
2. Nothing that an opponent or a moderator does to messages costs a player a turn.
3. A turn that was on show counts.

Discord does not say who deleted a message or a channel, so the first two cannot both be absolute.
A player gets the benefit of the doubt once, and then a board that nobody can take from them.
"""

from enum import Enum, auto
from typing import NamedTuple

BOARD_WAIT_SECONDS = 180  # for a player to get a lost board back
SLACK_SECONDS = 2  # ordinary delay, which earns no extra time
LAG_SECONDS = 1  # once the bot has lagged this much in a turn, the player gets the time back


class Clock(NamedTuple):
    deadline: float | None = None  # None while it stands still
    began_at: float = 0.0
    waiting_for_board: bool = False
    both_told: bool = False  # both sides have been told in this turn how to fetch a board
    extended: bool = False  # a turn is made longer for a late board only once
    waited_for: frozenset[int] = frozenset()  # the sides that have had their one wait
    excused: frozenset[int] = frozenset()  # the sides that have had their one fresh turn
    total_lag: float = 0.0  # the process's total lag when this turn began, or last got time back


class Verdict(Enum):
    SKIP = auto()
    CALL_OFF = auto()


class OnShow(NamedTuple):
    """The side to move has had a board that shows this turn, without a break since `since`."""

    since: float
    after_a_loss: bool = False  # the side has had a board taken away in this duel


class NoBoard(NamedTuple):
    """The side to move has no board that can be edited or posted."""

    opponent_has_one: bool
    shown_for: float = 0.0  # seconds for which this turn is known to have been on show


class Outage(Enum):
    DISCORD_FAILING = auto()
    DISCONNECTED = auto()  # there is a board, but its clicks do not reach us


BoardStatus = OnShow | NoBoard | Outage


class TurnBegan(NamedTuple): ...


class Interrupted(NamedTuple):
    """We could not serve the player: the bot was down, or the database failed."""


class BoardShown(NamedTuple):
    """The side to move has just been shown the board."""


class TimeUp(NamedTuple):
    side: int
    board: BoardStatus
    late: float = 0.0  # how long after their time our timers fired


class Stranded(NamedTuple):
    """The server of the side to move has been unavailable for so long that it may not return."""


Event = TurnBegan | Interrupted | BoardShown | TimeUp | Stranded


class Moment(NamedTuple):
    now: float
    turn_seconds: float
    online_since: float | None  # for the side to move: None while its clicks cannot reach the bot
    total_lag: float = 0.0  # the process's total lag


def decide(clock: Clock, event: Event, at: Moment) -> Clock | Verdict:
    """Return the clock that follows an event, or a verdict if the turn or the game is over."""
    match event:
        case TurnBegan():
            return _whole_turn(clock._replace(extended=False, both_told=False), at.now, at)
        case Interrupted():
            return _whole_turn(clock, at.now, at)
        case BoardShown():
            resumes = clock.deadline is None and at.online_since is not None
            return _whole_turn(clock, at.now, at) if resumes or clock.waiting_for_board else clock
        case TimeUp():
            return _time_up(clock, event, at)
        case Stranded():
            return Verdict.CALL_OFF


def stopped(clock: Clock) -> Clock:
    if clock.deadline is None and not clock.waiting_for_board:  # as in every untimed move
        return clock
    return clock._replace(deadline=None, waiting_for_board=False)


def _time_up(clock: Clock, event: TimeUp, at: Moment) -> Clock | Verdict:
    side, board, late = event
    if at.online_since is None:
        return stopped(clock)
    # A timer this late means that the whole process stood still.
    if late > SLACK_SECONDS or board is Outage.DISCONNECTED:
        return _whole_turn(clock, at.now, at)
    if board is Outage.DISCORD_FAILING:
        return _wait(clock, at)
    if isinstance(board, NoBoard):
        return _no_board(clock, side, board, at)
    if at.online_since > clock.began_at:
        return _whole_turn(clock, at.online_since, at)
    excuses = frozenset({side} if board.after_a_loss else ())
    if board.since > clock.began_at + SLACK_SECONDS and not (
        clock.extended or excuses & clock.excused
    ):
        return _whole_turn(
            clock._replace(extended=True, excused=clock.excused | excuses), board.since, at
        )
    if (owed := at.total_lag - clock.total_lag) >= LAG_SECONDS:
        return clock._replace(deadline=at.now + min(owed, at.turn_seconds), total_lag=at.total_lag)
    return Verdict.SKIP


def _no_board(clock: Clock, side: int, board: NoBoard, at: Moment) -> Clock | Verdict:
    """Wait for the side to fetch a board, unless it has been waited for already."""
    if board.opponent_has_one:
        if side in clock.waited_for:
            return Verdict.SKIP
    elif clock.both_told:
        return Verdict.SKIP if board.shown_for > at.turn_seconds / 2 else Verdict.CALL_OFF
    both = clock.both_told or not board.opponent_has_one
    return _wait(clock._replace(waited_for=clock.waited_for | {side}, both_told=both), at)


def _whole_turn(clock: Clock, start: float, at: Moment) -> Clock:
    return stopped(clock)._replace(
        deadline=start + at.turn_seconds, began_at=start, total_lag=at.total_lag
    )


def _wait(clock: Clock, at: Moment) -> Clock:
    return clock._replace(deadline=at.now + BOARD_WAIT_SECONDS, waiting_for_board=True)
