"""Defines what an admin is told of a schedule."""

from enum import Enum, auto
from typing import NamedTuple

from bot.core.server_facts import Obstacle
from bot.store.schedules import Schedule


class State(Enum):
    OFF = auto()
    ON = auto()
    UNDER_WAY = auto()
    QUIET = auto()
    STOPPED = auto()


class Status(NamedTuple):
    schedule: Schedule  # without a channel or a role that has been deleted
    state: State
    at: float | None = None  # the time of the occasion that is under way, or else of the next
    obstacle: Obstacle | None = None  # why it is stopped, or else what to warn of
    role_is_silent: bool = False
