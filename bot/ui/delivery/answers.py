"""Answering an interaction with one of the messages that show a game or an invite."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.play.showable import Showable
from bot.store.records import SenderRow
from bot.ui.delivery.displays import Displays
from bot.ui.delivery.live_message import Frame, LiveMessage
from bot.ui.delivery.updater import Updater
from bot.ui.interaction.reply import Reply, pinging
from bot.ui.trouble import DISCORD_ERRORS, Trouble, diagnose, report

REFUSALS = (Trouble.REFUSED, Trouble.AUTOMOD, Trouble.INVALID)


@dataclass
class Answers:
    displays: Displays
    updater: Updater

    async def give(
        self,
        reply: Reply,
        subject: Showable,
        message: LiveMessage,
        replacing: Collection[LiveMessage] = (),
    ) -> Trouble | None:
        """The subject's other messages are edited meanwhile, save those it is about to replace."""
        self.updater.start(subject, but=[message, *replacing])
        try:
            trouble = await self._respond(reply, subject, message)
            if trouble not in (None, *REFUSALS) and await self.updater.edit(subject, message):
                return None
            return trouble
        finally:
            subject = self.displays.owner(subject, message)
            if message.arriving:
                self._never_arrived(subject, message)
            self.updater.start(subject)

    def note_sender(self, reply: Reply, subject: Showable) -> None:
        """Keep the token of an interaction that has been answered, for posting later."""
        if subject.speaks_first:
            place = reply.place
            where = (place.guild_id, place.channel_id, reply.bot_present, reply.language)
            self.displays.note_sender(subject, reply.user_id, SenderRow(reply.token, *where))

    async def _respond(
        self, reply: Reply, subject: Showable, message: LiveMessage
    ) -> Trouble | None:
        async with message.editing_for_an_answer():
            subject = self.displays.owner(subject, message)
            if message not in self.displays[subject].messages:  # replaced while we waited
                return Trouble.MESSAGE_GONE
            frame = self.displays.frame(subject, message, reply.token)
            try:
                if not await self._update(reply, subject, message, frame):
                    addressee = subject.addressee_id
                    ping = {"allowed_mentions": pinging(addressee)} if addressee else {}
                    sent = await reply.send(private=message.private, view=frame.view, **ping)
                    message.message_id, message.token, message.private = sent
                    self.displays.posted(subject, message)
            except DISCORD_ERRORS as error:
                return report(error, f"An answer in channel {message.channel_id} was not shown")
            if subject.turn is None or subject.side_of(reply.user_id) is not None:
                self.note_sender(reply, subject)
            self.displays.arrived(subject, message, frame)
            return None

    async def _update(
        self, reply: Reply, subject: Showable, message: LiveMessage, frame: Frame
    ) -> bool:
        """Returns False if there is no message to update."""
        if message.message_id is None:
            return False
        try:
            message.token = await reply.update(frame.view)
        except DISCORD_ERRORS as error:
            if diagnose(error) is not Trouble.MESSAGE_GONE:
                raise
            self.displays.went_missing(subject, message)
            message.message_id = None
            return False
        return True

    def _never_arrived(self, subject: Showable, message: LiveMessage) -> None:
        """What was there before stays. With nothing before it, this one may yet be posted."""
        display = self.displays[subject]
        message.arriving = False
        if message.trouble is not Trouble.PASSING or display.boards(message.asker) != [message]:
            display.messages = [other for other in display.messages if other is not message]
        display.announce_outcome()
