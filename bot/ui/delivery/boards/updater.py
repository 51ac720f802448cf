"""Edits messages in the background: one edit at a time for each, and the newest state wins."""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

from discord import AllowedMentions

from bot.core.showable import Showable
from bot.runtime.scheduler import Scheduler
from bot.ui.delivery.boards.displays import Displays
from bot.ui.delivery.boards.live_message import Frame, LiveMessage, State
from bot.ui.delivery.transport.requests import Dropped, Requests
from bot.ui.delivery.transport.routes import Routes
from bot.ui.failures import Failure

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
        """Start a task for each outdated message that has none, except those in `but`."""
        display = self.displays[subject]
        for message in display.messages:
            if message in display.updating or message in but:
                continue
            match message.state:
                case State.LOST:
                    self.displays.store(subject, message)
                case State.OUTDATED:
                    display.updating.add(message)
                    self.scheduler.spawn(self._keep_current(subject, message))

    def repaint(self, subject: Showable) -> None:
        """Edit all of the subject's messages again, at a pace that cannot cause a rate limit.

        Use it for what a player can ask for at will.
        """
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
        """Edit or repost a message once, and plan a retry if that fails for now.

        Return whether it arrived, or turned out not to be needed.
        """
        edits = message.edits
        async with edits.lock:
            if message not in self.displays[subject].messages or message.lost:
                return False
            if not message.outdated or edits.answers_waiting:
                return True
            frame = self.displays.draw(subject, message)
            try:
                failure = await self._call(message, frame)
            except Dropped:
                return True
            if failure not in (None, Failure.TRANSIENT, Failure.INVALID_PAYLOAD):
                self.displays.went_missing(subject, message)
                wants_posting = subject.reposts_if_lost or not message.is_posted
                if wants_posting and message.serves(message.side):
                    failure = await self._repost(subject, message, frame)
            if failure is None:
                self.displays.arrived(subject, message, frame)
                return True
            self.displays.failed(subject, message, failure, edits.failures_in_a_row >= _RETRIES)
            if not message.lost and edits.failures_in_a_row <= _RETRIES:
                pause = min(2**edits.failures_in_a_row, _LONGEST_RETRY_SECONDS)
                self.scheduler.after(pause, self._retry, subject)
            return False

    async def _call(self, message: LiveMessage, frame: Frame) -> Failure | None:
        """Make the edit, or raise Dropped if a rate limit holds it while an answer is waiting."""
        call = self.scheduler.spawn(self._edit_unless_dropped(message, frame))
        while not (await asyncio.wait([call], timeout=_ORDINARY_CALL_SECONDS))[0]:
            if message.edits.answers_waiting and self.requests.drop_if_waiting(call):
                raise Dropped
        return call.result()

    async def _edit_unless_dropped(self, message: LiveMessage, frame: Frame) -> Failure | None:
        with suppress(Dropped):
            return await self.routes.edit(message.address, frame.card.view)
        return Failure.TRANSIENT

    async def _keep_current(self, subject: Showable, message: LiveMessage) -> None:
        """Edit a message until it is current or an edit fails, resting between edits if it must."""
        rest = 0.0
        try:
            while (rest := self._rest_left(message)) <= 0 and await self.edit(subject, message):
                if not message.outdated:
                    break
        finally:
            if rest > 0:
                self.scheduler.after(rest, self._keep_current, subject, message)
            else:
                self.displays[subject].updating.discard(message)

    def _rest_left(self, message: LiveMessage) -> float:
        until = message.edits.rests_until
        return until and round(until - self.scheduler.monotonic(), 6)

    async def _retry(self, subject: Showable) -> None:
        self.start(subject)

    async def _repaint_later(self, subject: Showable) -> None:
        self.displays[subject].repaint_due = False
        self.displays.outdate(subject)
        self.start(subject)

    async def _repost(
        self, subject: Showable, message: LiveMessage, frame: Frame
    ) -> Failure | None:
        display, address = self.displays[subject], message.address
        if message not in display.messages or message.settled_at is not None:
            return Failure.MESSAGE_GONE
        senders = display.senders_beside(address, self.displays.reader_id(subject, message))
        posted = await self.routes.post(
            address, senders, view=frame.card.view, allowed_mentions=AllowedMentions.none()
        )
        if isinstance(posted, Failure):
            return posted
        address.message_id, address.token = posted
        self.displays.delete_if_retired(subject, message)
        return None
