"""Defines a display: all the messages and tokens of one game, invite or tournament."""

import asyncio
from dataclasses import dataclass, field

from bot.core.showable import Ping, Showable
from bot.store.records import SenderRow
from bot.ui.delivery.boards.live_message import LiveMessage
from bot.ui.delivery.boards.visibility import Visibility
from bot.ui.delivery.transport.address import Address, Sender


@dataclass(slots=True, eq=False)
class Display:
    messages: list[LiveMessage]
    senders: dict[int, Sender] = field(default_factory=dict)  # by player, the newest last
    updating: set[LiveMessage] = field(default_factory=set)  # those that a task is working on
    visibility: Visibility = field(default_factory=Visibility)
    pinged: tuple[Ping, set[int]] | None = None  # the current ping, and who has had it
    repaint_due: bool = False
    next_repaint_at: float = 0.0
    successor: Showable | None = None  # the duel that has taken an invite's messages
    _call_ended: asyncio.Event | None = None

    def serving(self, side: int | None) -> list[LiveMessage]:
        """Return the messages that a side can be counted on to see, fallback copies included."""
        return [message for message in self.messages if message.serves(side)]

    def readers_language(self, player_id: int | None) -> str | None:
        """Return a player's Discord language, or else that of a message's reader."""
        if sender := self.senders.get(player_id or 0):
            return sender.row.language
        return next((message.address.readers_language for message in self.messages), None)

    def boards(self, side: int | None) -> list[LiveMessage]:
        """Return the side's own and shared boards, without any copies."""
        return [message for message in self.serving(side) if message.copy is None]

    def copy_of(self, viewer_id: int) -> LiveMessage | None:
        return next((message for message in self.messages if message.is_copy_for(viewer_id)), None)

    def senders_beside(self, address: Address, owner_id: int | None = None) -> list[Sender]:
        """Return the tokens that can post in the address's channel, newest first.

        With `owner_id`, return only that player's, since no other can send them a private message.
        """
        found = [
            sender
            for player_id, sender in reversed(self.senders.items())
            if sender.row.channel_id == address.channel_id and owner_id in (None, player_id)
        ]
        # Format 1 stored only the message's own token.
        if not found and address.token and owner_id is None:
            row = SenderRow(
                address.token, address.guild_id, address.channel_id, address.bot_present, None
            )
            found.append(Sender(row))
        return found

    async def wait_for_posts(self) -> None:
        """Wait for the messages that are being posted.

        A quick player can act on a message before its id is known here.
        """
        for message in [message for message in self.messages if not message.is_posted]:
            async with message.edits.lock:
                pass

    async def wait_for_a_call(self) -> None:
        """Wait until a call for any of the messages has arrived or failed."""
        self._call_ended = self._call_ended or asyncio.Event()
        await self._call_ended.wait()

    def note_call_ended(self) -> None:
        if self._call_ended:
            self._call_ended.set()
            self._call_ended = None
