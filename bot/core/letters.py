"""Defines the messages that a notice can become, and what can come of sending one."""

from enum import Enum, auto
from typing import NamedTuple

from bot.core.match import Match
from bot.core.server_facts import Obstacle
from bot.core.showable import Showable
from bot.engine import Game
from bot.store.records import Seat


class ChannelPost(NamedTuple):
    guild_id: int
    channel_id: int
    content: object  # of a type that the renderer has been given a view for
    role_id: int | None = None  # to ping


class DirectMessage(NamedTuple):
    player_id: int
    content: object


class BoardMention(NamedTuple):
    """It mentions a player beside their board, or else by DM, with a button that opens it."""

    match: Match
    game: Game  # the state that it is true of
    seat: Seat
    key: str  # of its text in the catalogue
    stays: bool = False  # or else it is deleted after the player's turn, or with an offer


class FirstMessage(NamedTuple):
    """It posts something that has no message yet, and the message then follows it."""

    subject: Showable
    guild_id: int
    channel_id: int
    role_id: int | None = None


Letter = ChannelPost | DirectMessage | BoardMention | FirstMessage


class Arrived(NamedTuple):
    channel_id: int
    message_id: int | None  # None if it could not be looked for


class TryAgain(Enum):
    FAILED = auto()
    UNCHECKED = auto()  # nothing was sent, since an earlier try could not be looked for yet


Outcome = Arrived | Obstacle
