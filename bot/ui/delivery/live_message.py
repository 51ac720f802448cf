"""The messages that show a game or an invite, and how current each of them is."""

import asyncio
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from discord import ui

from bot.play.showable import Ping, Showable, Turn
from bot.store.records import MessageRow, Token
from bot.ui.trouble import Trouble


@dataclass(slots=True, eq=False)
class LiveMessage:
    id: int
    side: int | None  # None when all sides share it
    guild_id: int | None
    channel_id: int
    message_id: int | None  # None until it has been posted
    private: bool
    bot_present: bool  # otherwise only tokens reach the channel
    token: Token | None = None
    settled_at: float | None = None  # when it was made to show the end

    editing: asyncio.Lock = field(default_factory=asyncio.Lock)  # so that edits keep their order
    arriving: bool = False  # it has yet to take the place of the message before it
    asker: int | None = None  # the side that asked for it
    wanted: int = 0  # grows with every change that it should show
    shown: int = 0  # what `wanted` was for the last edit that arrived
    reached: bool = False  # with the turn, by any edit since we last set out to check on it
    trouble: Trouble | None = None  # of the last edit
    failures: int = 0  # in a row
    stored: tuple[object, ...] = ()
    turn_ping: tuple[Ping, Token | None, int] | None = None

    @classmethod
    def from_row(cls, row: MessageRow) -> Self:
        return cls(row.id, *row[2:])

    def row(self, subject_id: int) -> MessageRow:
        where = (self.guild_id, self.channel_id, self.message_id, self.private, self.bot_present)
        return MessageRow(self.id, subject_id, self.side, *where, self.token, self.settled_at)

    @property
    def outdated(self) -> bool:
        return self.shown != self.wanted

    @property
    def lost(self) -> bool:
        """Discord refuses to show it, so only a new reason to hope is worth another call."""
        return self.trouble not in (None, Trouble.PASSING)

    def serves(self, side: int | None) -> bool:
        return self.side is None or self.side == side

    def try_afresh(self) -> None:
        self.wanted += 1
        self.trouble = None


class Frame(NamedTuple):
    """What a message was to show at one moment."""

    view: ui.LayoutView
    version: int
    turn: Turn | None


@dataclass(slots=True, eq=False)
class Display:
    """All the messages of one game or invite."""

    messages: list[LiveMessage]
    updating: set[LiveMessage] = field(default_factory=set)  # those that a task is working on
    turn_shown: tuple[Turn, float] | None = None  # to its side, and since when
    pinged: tuple[Ping, set[int]] | None = None  # and the players who have had it
    successor: Showable | None = None  # the duel that has taken an invite's messages
    _next_outcome: asyncio.Event | None = None

    def serving(self, side: int | None) -> list[LiveMessage]:
        return [message for message in self.messages if message.serves(side)]

    async def next_outcome(self) -> None:
        """Wait until a call for any of the messages has arrived or failed."""
        self._next_outcome = self._next_outcome or asyncio.Event()
        await self._next_outcome.wait()

    def announce_outcome(self) -> None:
        if self._next_outcome:
            self._next_outcome.set()
            self._next_outcome = None
