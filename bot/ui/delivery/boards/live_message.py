"""Defines one message that follows a game, an invite or a tournament, and how current it is."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple, Self

from bot.core.showable import Ping, Turn
from bot.store.records import MessageRow, Player
from bot.ui.delivery.transport.address import Address, Posted
from bot.ui.failures import Failure
from bot.ui.views.renderer import Card


class SentPing(NamedTuple):
    posted: Posted
    last_turn: int  # that needs it
    ping: Ping | None = None  # None after a restart, and for a notice


class Frame(NamedTuple):
    """Holds what a message was to show at one moment."""

    card: Card
    version: int
    turn: Turn | None
    final: bool


@dataclass(slots=True)
class Copy:
    """Makes a message one viewer's private copy of a board."""

    viewer: Player
    language: str | None = None
    last_row: int | None = None  # None to follow the newest
    is_fallback: bool = False  # it was sent unasked, because the board had been taken away


@dataclass(slots=True)
class Edits:
    """Tracks the edits of one message, which are made one at a time and in order."""

    wanted: int = 0  # a version number, which grows with every change that it should show
    shown: int = 0  # the version of the last edit that arrived
    shows_end: bool = False  # that edit was drawn when there was nothing more to come
    confirmed: bool = False  # an edit with the current turn has arrived since the last board check
    failure: Failure | None = None  # of the last edit
    failures_in_a_row: int = 0
    rests_until: float = 0.0  # monotonic, where edits are spaced out
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    answers_waiting: int = 0  # interactions that are waiting for the lock

    def note_shown(self, frame: Frame, *, is_current_turn: bool, now: float) -> None:
        self.shown, self.shows_end, self.confirmed = frame.version, frame.final, is_current_turn
        self.failure, self.failures_in_a_row = None, 0
        if frame.card.seconds_before_next_edit:
            self.rests_until = now + frame.card.seconds_before_next_edit

    def note_failed(self, failure: Failure) -> None:
        self.failure = failure
        self.failures_in_a_row += 1

    @asynccontextmanager
    async def lock_for_an_answer(self) -> AsyncIterator[None]:
        """Take the lock, ahead of a background edit that is only waiting out a rate limit."""
        self.answers_waiting += 1
        try:
            async with self.lock:
                yield
        finally:
            self.answers_waiting -= 1


class State(Enum):
    ARRIVING = auto()  # an interaction is being answered with it, and it has replaced nothing yet
    LOST = auto()  # Discord will not show it, so no call is made until something gives new hope
    OUTDATED = auto()  # it needs an edit, or has yet to be posted
    CURRENT = auto()


@dataclass(slots=True, eq=False, kw_only=True)
class LiveMessage:
    """It is a board, a card, or one viewer's private copy of a board."""

    id: int
    side: int | None  # None when all sides share it, or a spectator has it
    address: Address
    edits: Edits
    copy: Copy | None = None
    arriving: bool = False
    asked_by: int | None = None  # the side whose interaction it answers
    pings: tuple[SentPing, ...] = ()
    settled_at: float | None = None  # when it was made to show the end, or given up on
    stored: tuple[object, ...] = ()  # what its row was last saved with

    @classmethod
    def answering(cls, id_: int, side: int | None, address: Address) -> Self:
        """Return a message that an interaction from `side` is about to be answered with."""
        message = cls.unposted(id_, side, address)
        message.arriving, message.asked_by = True, side
        return message

    @classmethod
    def unposted(
        cls, id_: int, side: int | None, address: Address, copy: Copy | None = None
    ) -> Self:
        """Return a message that is to be posted in the background."""
        return cls(id=id_, side=side, address=address, edits=Edits(wanted=1), copy=copy)

    @classmethod
    def from_row(cls, row: MessageRow) -> Self:
        address = Address(
            guild_id=row.guild_id,
            channel_id=row.channel_id,
            private=row.private,
            bot_present=row.bot_present,
            message_id=row.message_id,
            token=row.token,
            readers_language=row.language,
        )
        return cls(
            id=row.id,
            side=row.side,
            address=address,
            edits=Edits(),
            copy=Copy(row.viewer, row.language, row.last_row, row.is_fallback)
            if row.viewer
            else None,
            pings=tuple(SentPing(Posted(id_, None), turn) for id_, turn in row.pings),
            settled_at=row.settled_at,
        )

    def to_row(self, subject_id: int) -> MessageRow:
        address, copy = self.address, self.copy
        return MessageRow(
            id=self.id,
            subject_id=subject_id,
            side=self.side,
            guild_id=address.guild_id,
            channel_id=address.channel_id,
            message_id=address.message_id,
            private=address.private,
            bot_present=address.bot_present,
            token=address.token,
            settled_at=self.settled_at,
            viewer=copy.viewer if copy else None,
            is_fallback=self.is_fallback,
            language=copy.language if copy else address.readers_language,
            last_row=copy.last_row if copy else None,
            pings=[(ping.posted.message_id, ping.last_turn) for ping in self.pings],
        )

    @property
    def state(self) -> State:
        if self.arriving:
            return State.ARRIVING
        return State.LOST if self.lost else State.OUTDATED if self.outdated else State.CURRENT

    @property
    def outdated(self) -> bool:
        return self.edits.shown != self.edits.wanted

    @property
    def lost(self) -> bool:
        """Return whether its last edit failed in a way that trying again will not mend."""
        return self.edits.failure not in (None, Failure.TRANSIENT)

    @property
    def is_posted(self) -> bool:
        return self.address.message_id is not None

    @property
    def is_fallback(self) -> bool:
        return self.copy is not None and self.copy.is_fallback

    def outdate(self) -> None:
        self.edits.wanted += 1

    def is_copy_for(self, viewer_id: int) -> bool:
        return self.copy is not None and self.copy.viewer.id == viewer_id

    def serves(self, side: int | None) -> bool:
        """Return whether a side can be counted on to see it.

        A copy that was asked for does not count, since it may have been dismissed.
        """
        if self.copy is not None:
            return self.copy.is_fallback and self.side == side
        return self.side is None or self.side == side
