"""Giving players a private copy, which nobody can delete, when their board is taken away."""

from dataclasses import dataclass

from bot.play.showable import Showable
from bot.runtime.ids import Ids
from bot.runtime.scheduler import Scheduler
from bot.ui.delivery.displays import Displays
from bot.ui.delivery.live_message import LiveMessage
from bot.ui.delivery.updater import Updater
from bot.ui.interaction.reply import TOKEN_SECONDS

_JUST_NOW_SECONDS = 5


@dataclass
class StandIns:
    scheduler: Scheduler
    ids: Ids
    displays: Displays
    updater: Updater

    def send(self, subject: Showable, side: int | None) -> None:
        display = self.displays[subject]
        for player in subject.players_at(side):
            copy, sender = display.copy_of(player.id), display.senders.get(player.id)
            if copy and not copy.lost and (copy.stands_in or self._just_seen(copy)):
                copy.stands_in = True
            elif sender:
                if copy:  # it may have been dismissed long ago
                    self.displays.retire(subject, copy)
                _, guild_id, channel_id, bot_present, language = sender.row
                where = (guild_id, channel_id, None, True, bot_present)
                copy = LiveMessage(self.ids.new(), subject.side_of(player.id), *where, wanted=1)
                copy.viewer, copy.language, copy.stands_in = player, language, True
                display.messages.append(copy)
        self.updater.start(subject)

    def _just_seen(self, copy: LiveMessage) -> bool:
        fresh_until = self.scheduler.now() + TOKEN_SECONDS - _JUST_NOW_SECONDS
        return copy.arriving or bool(copy.token and copy.token.expires_at > fresh_until)
