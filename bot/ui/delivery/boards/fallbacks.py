"""Gives players a private copy, which nobody else can delete, when their board is taken away."""

from dataclasses import dataclass

from bot.core.showable import Showable
from bot.runtime.ids import Ids
from bot.runtime.scheduler import Scheduler
from bot.ui.delivery.boards.displays import Displays
from bot.ui.delivery.boards.live_message import Copy, LiveMessage
from bot.ui.delivery.boards.updater import Updater
from bot.ui.delivery.transport.address import Address
from bot.ui.interaction.reply import TOKEN_SECONDS

_JUST_NOW_SECONDS = 5


@dataclass
class Fallbacks:
    scheduler: Scheduler
    ids: Ids
    displays: Displays
    updater: Updater

    def send(self, subject: Showable, side: int | None) -> None:
        """Make sure that the players of a side, or of every side, have a fallback copy."""
        display = self.displays[subject]
        for player in subject.players_at(side):
            old, sender = display.copy_of(player.id), display.senders.get(player.id)
            if old and old.copy and not old.lost and (old.is_fallback or self._just_seen(old)):
                old.copy.is_fallback = True
            elif sender:
                if old:  # it may have been dismissed long ago
                    self.displays.retire(subject, old)
                display.messages.append(
                    LiveMessage.unposted(
                        self.ids.new(),
                        subject.side_of(player.id),
                        Address.private_beside(sender.row),
                        Copy(player, sender.row.language, is_fallback=True),
                    )
                )
        self.updater.start(subject)

    def _just_seen(self, message: LiveMessage) -> bool:
        """Return whether its reader used it a moment ago, as told by the age of its token."""
        token = message.address.token
        fresh_until = self.scheduler.now() + TOKEN_SECONDS - _JUST_NOW_SECONDS
        return message.arriving or bool(token and token.expires_at > fresh_until)
