"""Describes where a message is, and what can reach it."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from bot.store.records import SenderRow, Token
from bot.ui.interaction.reply import Reply
from bot.ui.text.markup import message_link


class Posted(NamedTuple):
    message_id: int
    token: Token | None  # that can edit it


@dataclass(slots=True)
class Sender:
    """Holds a person's newest interaction, whose token can post in its channel."""

    row: SenderRow
    posts: int = 0  # follow-ups that the token has been used for


@dataclass(slots=True, kw_only=True)
class Address:
    """Says where a message is, or is to be posted."""

    guild_id: int | None
    channel_id: int
    private: bool  # it is ephemeral
    bot_present: bool  # if not, only tokens reach the channel
    message_id: int | None = None  # None until it has been posted
    token: Token | None = None
    readers_language: str | None = None  # of the person whom it first answered

    @classmethod
    def in_answer_to(cls, reply: Reply, *, private: bool, message_id: int | None = None) -> Self:
        """Return an address in the channel that an interaction came from."""
        return cls(
            guild_id=reply.place.guild_id,
            channel_id=reply.place.channel_id,
            private=private,
            bot_present=reply.bot_present,
            message_id=message_id,
            readers_language=reply.language,
        )

    @classmethod
    def private_beside(cls, sender: SenderRow) -> Self:
        """Return the address of an ephemeral follow-up to a person's interaction."""
        return cls(
            guild_id=sender.guild_id,
            channel_id=sender.channel_id,
            private=True,
            bot_present=sender.bot_present,
            readers_language=sender.language,
        )

    @property
    def link(self) -> str:
        return message_link(self.guild_id, self.channel_id, self.message_id)
