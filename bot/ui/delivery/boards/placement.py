"""Decides which messages show a game: one for each side, and at most one public in a channel.

Beside those, anyone can have one private copy.
"""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core.match import Match
from bot.core.showable import Showable
from bot.ui.delivery.boards.live_message import LiveMessage

SPECTATORS = 20  # whose copies follow a game; each costs an edit a move


class Placement(NamedTuple):
    side: int | None  # that the new message serves
    replaced: list[LiveMessage]
    left_to_opponent: list[LiveMessage]  # shared boards that one side has moved away from


def place(subject: Showable, messages: Sequence[LiveMessage], new: LiveMessage) -> Placement:
    """Return what becomes of a game's messages when someone gets a new one."""
    asker, private = new.asked_by, new.address.private
    others = [old for old in messages if old is not new and not old.arriving]
    copies = [old for old in others if old.copy]
    if new.copy:
        own = [old for old in copies if old.is_copy_for(new.copy.viewer.id)]
        watching = [old for old in copies if old.side is None and old not in own]
        return Placement(asker, own + watching[: 1 - SPECTATORS], [])
    # A private board is as good as a copy.
    side, replaced, left = asker, [old for old in copies if private and old.side == asker], []
    for old in [old for old in others if not old.copy]:
        both_public = not (old.address.private or private)
        if both_public and old.address.channel_id == new.address.channel_id:
            replaced.append(old)
            if old.side != asker:
                side = None
        elif asker is None or old.side == asker:
            replaced.append(old)
        elif old.side is None:
            left.append(old)
    if not private and _opponent_needs_it(subject, messages, new):
        side = None
    return Placement(side, replaced, left)


def _opponent_needs_it(
    subject: Showable, messages: Sequence[LiveMessage], new: LiveMessage
) -> bool:
    """Return whether the other side plays from here and has no board, as when it is forgotten."""
    if not isinstance(subject, Match) or new.asked_by is None:
        return False
    other = subject.seat_at(1 - new.asked_by)
    if other is None or other.guild_id != new.address.guild_id:
        return False
    alone = new.address.guild_id is None and new.address.bot_present
    return not (alone or any(old.serves(other.side) for old in messages if old is not new))


def sides_in_duel(by_invite: Sequence[Sequence[LiveMessage]]) -> dict[LiveMessage, int | None]:
    """Return the invites' messages that become boards, each with the side that it will serve.

    Two players in one channel share the newer message.
    """
    sides = {message: side for side, messages in enumerate(by_invite) for message in messages}
    if all(by_invite) and len({message.address.channel_id for message in sides}) == 1:
        return {max(sides, key=lambda message: message.id): None}
    return dict(sides)
