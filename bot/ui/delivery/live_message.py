"""The messages that show a game or an invite, and how current each of them is."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from discord import ui

from bot.play.showable import Ping, Showable, Turn
from bot.store.records import MessageRow, Player, SenderRow, Token
from bot.ui.delivery.visibility import Visibility
from bot.ui.trouble import Trouble


class Posted(NamedTuple):
    message_id: int
    token: Token | None  # that can edit it


class SentPing(NamedTuple):
    posted: Posted
    last_turn: int  # that needs it
    ping: Ping | None = None  # which is not known after a restart


@dataclass(slots=True)
class Sender:
    """A person's newest interaction, whose token can post in its channel."""

    row: SenderRow
    posts: int = 0


@dataclass(slots=True, eq=False)
class LiveMessage:
    """A board, an invite's card, or one viewer's private copy of a board."""

    id: int
    side: int | None  # None when all sides share it, or a spectator has it
    guild_id: int | None
    channel_id: int
    message_id: int | None  # None until it has been posted
    private: bool
    bot_present: bool  # otherwise only tokens reach the channel
    token: Token | None = None
    settled_at: float | None = None  # when it was made to show the end, or given up on

    # Of a copy.
    viewer: Player | None = None
    stands_in: bool = False  # it was sent because the board had been taken away
    language: str | None = None
    last_row: int | None = None  # None to follow the newest

    editing: asyncio.Lock = field(default_factory=asyncio.Lock)  # so that edits keep their order
    answers_waiting: int = 0  # interactions that are waiting their turn to edit it
    arriving: bool = False  # it has yet to take the place of the message before it
    asker: int | None = None  # the side that asked for it
    wanted: int = 0  # grows with every change that it should show
    shown: int = 0  # what `wanted` was for the last edit that arrived
    shows_end: bool = False  # that edit was drawn when there was nothing more to come
    reached: bool = False  # with the turn, by any edit since we last set out to check on it
    rests_until: float = 0.0  # monotonic, where edits are spaced out
    trouble: Trouble | None = None  # of the last edit
    failures: int = 0  # in a row
    stored: tuple[object, ...] = ()
    pings: tuple[SentPing, ...] = ()

    @classmethod
    def from_row(cls, row: MessageRow) -> Self:
        message = cls(row.id, *row[2:-1])
        message.pings = tuple(SentPing(Posted(id_, None), turn) for id_, turn in row.pings)
        return message

    def row(self, subject_id: int) -> MessageRow:
        where = (self.guild_id, self.channel_id, self.message_id, self.private, self.bot_present)
        copy = (self.viewer, self.stands_in, self.language, self.last_row)
        pings = [(ping.posted.message_id, ping.last_turn) for ping in self.pings]
        state = (self.token, self.settled_at, *copy, pings)
        return MessageRow._make((self.id, subject_id, self.side, *where, *state))

    @property
    def outdated(self) -> bool:
        return self.shown != self.wanted

    @property
    def lost(self) -> bool:
        """Discord refuses to show it, so only a new reason to hope is worth another call."""
        return self.trouble not in (None, Trouble.PASSING)

    @asynccontextmanager
    async def editing_for_an_answer(self) -> AsyncIterator[None]:
        """A background edit that is only waiting out a rate limit gives way to it."""
        self.answers_waiting += 1
        try:
            async with self.editing:
                yield
        finally:
            self.answers_waiting -= 1

    def serves(self, side: int | None) -> bool:
        """Whether the side can be counted on to see it. A copy may have been dismissed."""
        if self.viewer is not None:
            return self.stands_in and self.side == side
        return self.side is None or self.side == side


class Frame(NamedTuple):
    """What a message was to show at one moment."""

    view: ui.LayoutView
    version: int
    turn: Turn | None
    final: bool


@dataclass(slots=True, eq=False)
class Display:
    """All the messages of one game or invite."""

    messages: list[LiveMessage]
    senders: dict[int, Sender] = field(default_factory=dict)  # by player, the newest last
    updating: set[LiveMessage] = field(default_factory=set)  # those that a task is working on
    visibility: Visibility = field(default_factory=Visibility)
    pinged: tuple[Ping, set[int]] | None = None  # and the players who have had it
    repaint_due: bool = False
    next_repaint_at: float = 0.0
    successor: Showable | None = None  # the duel that has taken an invite's messages
    _next_outcome: asyncio.Event | None = None

    def serving(self, side: int | None) -> list[LiveMessage]:
        return [message for message in self.messages if message.serves(side)]

    def boards(self, side: int | None) -> list[LiveMessage]:
        return [message for message in self.serving(side) if message.viewer is None]

    def copy_of(self, viewer_id: int) -> LiveMessage | None:
        return next((m for m in self.messages if m.viewer and m.viewer.id == viewer_id), None)

    def senders_beside(self, message: LiveMessage, owner_id: int | None = None) -> list[Sender]:
        """The newest first. Only a private message's owner can send them another."""
        found = [
            sender
            for player_id, sender in reversed(self.senders.items())
            if sender.row.channel_id == message.channel_id and owner_id in (None, player_id)
        ]
        # Format 1 stored only the message's own token.
        if not found and message.token and owner_id is None:
            where = (message.guild_id, message.channel_id, message.bot_present)
            found.append(Sender(SenderRow(message.token, *where, None)))
        return found

    async def next_outcome(self) -> None:
        """Wait until a call for any of the messages has arrived or failed."""
        self._next_outcome = self._next_outcome or asyncio.Event()
        await self._next_outcome.wait()

    def announce_outcome(self) -> None:
        if self._next_outcome:
            self._next_outcome.set()
            self._next_outcome = None
