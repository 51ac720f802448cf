"""Answers an interaction with one of the messages that show a game, an invite or a tournament."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.core.showable import Showable
from bot.store.records import SenderRow
from bot.ui.delivery.boards.displays import Displays
from bot.ui.delivery.boards.live_message import Frame, LiveMessage
from bot.ui.delivery.boards.updater import Updater
from bot.ui.failures import DISCORD_ERRORS, Failure, diagnose, report
from bot.ui.interaction.reply import Reply, pinging

# After these, editing the message in the background would fail in the same way.
REJECTIONS = (Failure.FORBIDDEN, Failure.AUTOMOD, Failure.INVALID_PAYLOAD)


@dataclass
class Responder:
    displays: Displays
    updater: Updater

    async def answer(
        self,
        reply: Reply,
        subject: Showable,
        message: LiveMessage,
        replacing: Collection[LiveMessage] = (),
    ) -> Failure | None:
        """Answer with the message, and return how that failed, if it did.

        The subject's other messages are edited meanwhile, except those that it is `replacing`.
        """
        self.updater.start(subject, but=[message, *replacing])
        try:
            failure = await self._respond(reply, subject, message)
            if failure not in (None, *REJECTIONS) and await self.updater.edit(subject, message):
                return None
            return failure
        finally:
            subject = self.displays.owner(subject, message)
            if message.arriving:
                self._never_arrived(subject, message)
            self.updater.start(subject)

    def keep_token(self, reply: Reply, subject: Showable) -> None:
        """Keep the token of an interaction that has been answered, to post with it later."""
        if subject.needs_token:
            place = reply.place
            row = SenderRow(
                reply.token,
                place.guild_id,
                place.channel_id,
                reply.bot_present,
                reply.language,
                reply.private_answer_id,
            )
            self.displays.note_sender(subject, reply.user_id, row)

    async def _respond(
        self, reply: Reply, subject: Showable, message: LiveMessage
    ) -> Failure | None:
        address = message.address
        async with message.edits.lock_for_an_answer():
            subject = self.displays.owner(subject, message)
            if message not in self.displays[subject].messages:  # replaced while we waited
                return Failure.MESSAGE_GONE
            frame = self.displays.draw(subject, message, reply.token)
            try:
                if not await self._update(reply, subject, message, frame):
                    view, addressee_id = frame.card.view, frame.card.addressee_id
                    ping = {"allowed_mentions": pinging(addressee_id)} if addressee_id else {}
                    sent = await reply.send(private=address.private, view=view, **ping)
                    address.message_id, address.token, address.private = sent
                    self.displays.delete_if_retired(subject, message)
            except DISCORD_ERRORS as error:
                return report(error, f"An answer in channel {address.channel_id} was not shown")
            if subject.turn is None or subject.side_of(reply.user_id) is not None:
                self.keep_token(reply, subject)
            self.displays.arrived(subject, message, frame)
            return None

    async def _update(
        self, reply: Reply, subject: Showable, message: LiveMessage, frame: Frame
    ) -> bool:
        """Answer by editing the clicked message, and return False if there is none to edit."""
        if not message.is_posted:
            return False
        try:
            message.address.token = await reply.update(frame.card.view)
        except DISCORD_ERRORS as error:
            if diagnose(error) is not Failure.MESSAGE_GONE:
                raise
            self.displays.went_missing(subject, message)
            message.address.message_id = None
            return False
        return True

    def _never_arrived(self, subject: Showable, message: LiveMessage) -> None:
        """Drop an answer that failed, so that the board before it stays.

        If there was none before it and the failure may pass, keep it to be posted later.
        """
        display = self.displays[subject]
        message.arriving = False
        only_board = display.boards(message.asked_by) == [message]
        if not (only_board and message.edits.failure is Failure.TRANSIENT):
            display.messages = [other for other in display.messages if other is not message]
        display.note_call_ended()
