"""Editing messages in the background: one edit at a time for each, and the newest state wins."""

from collections.abc import Collection
from dataclasses import dataclass

from discord import AllowedMentions

from bot.play.showable import Showable
from bot.runtime.scheduler import Scheduler
from bot.ui.delivery.displays import Displays
from bot.ui.delivery.live_message import Frame, LiveMessage
from bot.ui.delivery.routes import Routes
from bot.ui.trouble import Trouble

_RETRIES = 12
_LONGEST_RETRY_SECONDS = 120


@dataclass
class Updater:
    scheduler: Scheduler
    displays: Displays
    routes: Routes

    def start(self, subject: Showable, but: Collection[LiveMessage] = ()) -> None:
        """Set about every outdated message that nobody is seeing to."""
        display = self.displays[subject]
        for message in display.messages:
            seen_to = message.arriving or message in display.updating or message in but
            if message.outdated and not message.lost and not seen_to:
                display.updating.add(message)
                self.scheduler.spawn(self._keep_current(subject, message))

    async def edit(self, subject: Showable, message: LiveMessage, *, repost: bool = True) -> bool:
        """Returns whether the message was reached, or had no need to be."""
        async with message.editing:
            if message not in self.displays[subject].messages or message.lost:
                return False
            if not message.outdated:
                return True
            frame = self.displays.frame(subject, message)
            trouble = await self.routes.edit(message, frame.view)
            awaited = repost and subject.urgent and message.settled_at is None
            if trouble not in (None, Trouble.PASSING) and awaited:
                trouble = await self._repost(subject, message, frame)
            if trouble is None:
                self.displays.arrived(subject, message, frame)
                return True
            self.displays.failed(subject, message, trouble)
            if not message.lost and message.failures <= _RETRIES:
                pause = min(2**message.failures, _LONGEST_RETRY_SECONDS)
                self.scheduler.after(pause, self._retry, subject)
            return False

    async def _keep_current(self, subject: Showable, message: LiveMessage) -> None:
        try:
            while await self.edit(subject, message) and message.outdated:
                pass
        finally:
            self.displays[subject].updating.discard(message)

    async def _retry(self, subject: Showable) -> None:
        self.start(subject)

    async def _repost(
        self, subject: Showable, message: LiveMessage, frame: Frame
    ) -> Trouble | None:
        displays = self.displays
        if message not in displays[subject].messages:  # it is gone because it was replaced
            return Trouble.MESSAGE_GONE
        posted = await self.routes.post(
            message, view=frame.view, allowed_mentions=AllowedMentions.none()
        )
        if isinstance(posted, Trouble):
            return posted
        if message.message_id is not None:
            displays.was_off_show(subject, message)
        message.token, message.message_id = posted
        displays.posted(subject, message)
        return None
