"""Editing messages in the background: one edit at a time for each, and the newest state wins."""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

from discord import AllowedMentions

from bot.play.showable import Showable
from bot.runtime.scheduler import Scheduler
from bot.ui.delivery.displays import Displays
from bot.ui.delivery.live_message import Frame, LiveMessage
from bot.ui.delivery.requests import Dropped, Requests
from bot.ui.delivery.routes import Routes
from bot.ui.trouble import Trouble

_RETRIES = 36  # an hour's worth, to outlast an outage
_LONGEST_RETRY_SECONDS = 120
# Discord is thought to allow five edits in five seconds, and moves need their share.
_REPAINT_SECONDS = 2.5
_ORDINARY_CALL_SECONDS = 0.5


@dataclass
class Updater:
    scheduler: Scheduler
    displays: Displays
    routes: Routes
    requests: Requests

    def start(self, subject: Showable, but: Collection[LiveMessage] = ()) -> None:
        """Set about every outdated message that nobody is seeing to."""
        display = self.displays[subject]
        for message in display.messages:
            if message.arriving or message in display.updating or message in but:
                continue
            if message.lost:
                self.displays.store(subject, message)
            elif message.outdated:
                display.updating.add(message)
                self.scheduler.spawn(self._keep_current(subject, message))

    def repaint(self, subject: Showable) -> None:
        """For what a player can ask for at will. It is paced, so it cannot cause a rate limit."""
        display, now = self.displays[subject], self.scheduler.monotonic()
        if display.repaint_due:
            return
        wait = display.next_repaint_at - now - _REPAINT_SECONDS  # two can come at once
        display.next_repaint_at = max(display.next_repaint_at, now) + _REPAINT_SECONDS
        if wait > 0:
            display.repaint_due = True
            self.scheduler.after(wait, self._repaint_later, subject)
        else:
            self.displays.outdate(subject)
            self.start(subject)

    async def edit(self, subject: Showable, message: LiveMessage) -> bool:
        """Returns whether the message was reached, or needs no edit of ours."""
        async with message.editing:
            if message not in self.displays[subject].messages or message.lost:
                return False
            if not message.outdated or message.answers_waiting:
                return True
            frame = self.displays.frame(subject, message)
            try:
                trouble = await self._call(message, frame)
            except Dropped:
                return True
            if trouble not in (None, Trouble.PASSING, Trouble.INVALID):
                self.displays.went_missing(subject, message)
                if (subject.keeps_its_message or message.message_id is None) and message.serves(
                    message.side
                ):
                    trouble = await self._repost(subject, message, frame)
            if trouble is None:
                self.displays.arrived(subject, message, frame)
                return True
            self.displays.failed(subject, message, trouble, for_good=message.failures >= _RETRIES)
            if not message.lost and message.failures <= _RETRIES:
                pause = min(2**message.failures, _LONGEST_RETRY_SECONDS)
                self.scheduler.after(pause, self._retry, subject)
            return False

    async def _call(self, message: LiveMessage, frame: Frame) -> Trouble | None:
        """Raises Dropped if the edit is waiting out a rate limit, and an answer could show more."""
        call = self.scheduler.spawn(self._edit_unless_dropped(message, frame))
        while not (await asyncio.wait([call], timeout=_ORDINARY_CALL_SECONDS))[0]:
            if message.answers_waiting and self.requests.drop_if_waiting(call):
                raise Dropped
        return call.result()

    async def _edit_unless_dropped(self, message: LiveMessage, frame: Frame) -> Trouble | None:
        with suppress(Dropped):
            return await self.routes.edit(message, frame.view)
        return Trouble.PASSING

    async def _keep_current(self, subject: Showable, message: LiveMessage) -> None:
        rest = 0.0
        try:
            while (rest := self._rest(message)) <= 0 and await self.edit(subject, message):
                if not message.outdated:
                    break
        finally:
            if rest > 0:
                self.scheduler.after(rest, self._keep_current, subject, message)
            else:
                self.displays[subject].updating.discard(message)

    def _rest(self, message: LiveMessage) -> float:
        return message.rests_until and round(message.rests_until - self.scheduler.monotonic(), 6)

    async def _retry(self, subject: Showable) -> None:
        self.start(subject)

    async def _repaint_later(self, subject: Showable) -> None:
        self.displays[subject].repaint_due = False
        self.displays.outdate(subject)
        self.start(subject)

    async def _repost(
        self, subject: Showable, message: LiveMessage, frame: Frame
    ) -> Trouble | None:
        display = self.displays[subject]
        if message not in display.messages or message.settled_at is not None:
            return Trouble.MESSAGE_GONE
        senders = display.senders_beside(message, self.displays.reader_id(subject, message))
        posted = await self.routes.post(
            message, senders, view=frame.view, allowed_mentions=AllowedMentions.none()
        )
        if isinstance(posted, Trouble):
            return posted
        message.message_id, message.token = posted
        self.displays.posted(subject, message)
        return None
