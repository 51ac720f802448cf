"""Which messages show a game: one for each side, and at most one in public in a channel.

Beside those, anyone can have one private copy.
"""

from collections.abc import Sequence
from typing import NamedTuple

from bot.ui.delivery.live_message import LiveMessage

SPECTATORS = 20  # whose copies follow a game; each costs an edit a move


class Placement(NamedTuple):
    side: int | None  # that the new message serves
    replaced: list[LiveMessage]
    left_to_opponent: list[LiveMessage]  # shared boards that one side has moved away from


def place(messages: Sequence[LiveMessage], new: LiveMessage, asker: int | None) -> Placement:
    """What becomes of `messages` when the side `asker` gets a new one."""
    others = [old for old in messages if old is not new and not old.arriving]
    copies = [old for old in others if old.viewer]
    if new.viewer:
        own = [old for old in copies if old.viewer and old.viewer.id == new.viewer.id]
        watching = [old for old in copies if old.side is None and old not in own]
        return Placement(asker, own + watching[: 1 - SPECTATORS], [])
    # A private board is as good as a copy.
    side, replaced, left = asker, [old for old in copies if new.private and old.side == asker], []
    for old in [old for old in others if not old.viewer]:
        if old.channel_id == new.channel_id and not (old.private or new.private):
            replaced.append(old)
            if old.side != asker:
                side = None
        elif asker is None or old.side == asker:
            replaced.append(old)
        elif old.side is None:
            left.append(old)
    return Placement(side, replaced, left)


def sides_in_duel(by_invite: Sequence[Sequence[LiveMessage]]) -> dict[LiveMessage, int | None]:
    """Which of the invites' messages become boards. Players in one channel share the newest."""
    sides = {message: side for side, messages in enumerate(by_invite) for message in messages}
    if all(by_invite) and len({message.channel_id for message in sides}) == 1:
        return {max(sides, key=lambda message: message.id): None}
    return dict(sides)
