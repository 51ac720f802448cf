"""The one way to get a game or an invite shown. Cogs hand it their interaction."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import discord

from bot.play.games.match import Match
from bot.play.services import Services
from bot.play.showable import Showable
from bot.ui.delivery import placement
from bot.ui.delivery.board_check import BoardCheck
from bot.ui.delivery.displays import Displays
from bot.ui.delivery.gateway_probe import GatewayProbe
from bot.ui.delivery.live_message import LiveMessage, Sender
from bot.ui.delivery.pings import Pings
from bot.ui.delivery.requests import Requests
from bot.ui.delivery.routes import Routes
from bot.ui.delivery.updater import Updater
from bot.ui.interaction.reply import Reply, pinging
from bot.ui.text.markup import message_link
from bot.ui.trouble import DISCORD_ERRORS, Trouble, diagnose, report
from bot.ui.views.components import note
from bot.ui.views.renderer import Renderer

_REFUSALS = (Trouble.REFUSED, Trouble.AUTOMOD, Trouble.INVALID)


class Delivery:
    def __init__(
        self, client: discord.Client, services: Services, renderer: Renderer, requests: Requests
    ) -> None:
        scheduler, events = services.scheduler, services.events
        routes = Routes(client, scheduler)
        self._ids = services.ids
        self._displays = displays = Displays(services, renderer, routes, Pings(scheduler, routes))
        self._updater = Updater(scheduler, displays, routes, requests)
        self._held: dict[asyncio.Task[Any] | None, dict[Showable, None]] = {}
        gateway = GatewayProbe(client, scheduler.monotonic)
        services.clock.boards = check = BoardCheck(
            scheduler, displays, self._updater, routes, gateway
        )
        self.channel_deleted = check.channel_deleted
        events.invites_accepted.listen(displays.hand_over)
        events.invites_accepted.listen(lambda _, duel: self._deliver(duel))
        events.rematch_started.listen(displays.follow_on)
        events.rematch_started.listen(lambda _, duel: self._deliver(duel))
        events.seat_erased.listen(displays.forget_side)
        events.player_erased.listen(displays.forget_player)
        events.changed.listen(displays.outdate)
        events.changed.listen(self._deliver)
        events.restyled.listen(self._updater.repaint)

    @contextmanager
    def holding_changes(self) -> Iterator[None]:
        """Hold back what this task changes, until it answers with it or leaves the block.

        Its interaction can then show a move in one call, however long the cog takes to get there.
        """
        task = asyncio.current_task()
        self._held[task] = {}
        try:
            yield
        finally:
            for subject in self._held.pop(task):
                self._updater.start(subject)

    async def post(self, reply: Reply, subject: Showable, private: bool | None = None) -> bool:
        """Show it in a new message, in place of the player's last.

        Returns whether it arrived, and in public if it was meant to.
        """
        last = self._displays[subject].boards(subject.side_of(reply.user_id))
        before = last[0].private if last else None
        private = subject.shown_in_private(reply.place, private, before)
        return await self._add(reply, subject, private, None)

    async def update(self, reply: Reply, subject: Showable) -> None:
        """Show it in the message that was clicked."""
        clicked = reply.interaction.message
        await self._posts_finished(subject)
        if message := self._clicked(reply, subject):
            trouble = await self._answer(reply, subject, message, [message])
            await self._fall_back(reply, subject, message, trouble)
        elif clicked and not self._own_message(reply, subject):
            await self._add(reply, subject, reply.on_private_message, clicked.id)
        elif not await self._update_old_copy(reply, subject):
            await self.refresh(reply, subject)

    async def refresh(self, reply: Reply, match: Showable, answer: str | None = None) -> None:
        """Show it in the player's existing message, or in a new one if that cannot be edited.

        `answer` takes the place of the private question that was just answered.
        """
        await self._posts_finished(match)
        message = self._own_message(reply, match)
        here = message is not None and message.channel_id == reply.place.channel_id
        edited = False
        if message and (here or not message.private):
            self._updater.start(match, but=[message])
            edited = await self._updater.edit(match, message, repost=False)
        if answer:
            await reply.update(note(answer))
        if not edited:
            await self.post(reply, match)
        elif message and not here:
            link = message_link(message.guild_id, message.channel_id, message.message_id)
            await reply.say("board-elsewhere", link=link)
        self._note_sender(reply, match)

    def catch_up(self, reply: Reply, match: Match, turn: int) -> None:
        """If a control's turn is past, its board may have missed an edit: try it again."""
        if match.game.turn != turn or match.ended:
            if message := self._clicked(reply, match):
                message.trouble = None
            self._updater.repaint(match)

    async def _update_old_copy(self, reply: Reply, subject: Showable) -> bool:
        """Returns False if it has been deleted, as it can be while a modal is open."""
        if reply.interaction.message is None:
            return False
        self._updater.start(subject)
        copy = self._message_here(reply, subject, reply.on_private_message, None)
        try:
            await reply.update(self._displays.frame(subject, copy).view)
        except DISCORD_ERRORS as error:
            if diagnose(error) is not Trouble.MESSAGE_GONE:
                raise
            return False
        self._note_sender(reply, subject)
        return True

    def _note_sender(self, reply: Reply, subject: Showable) -> None:
        may_post_later = subject.urgent or subject.turn is None  # an invite can become a duel
        if may_post_later and reply.can_follow_up:
            where = (
                reply.interaction.guild_id,
                reply.interaction.channel_id or 0,
                reply.bot_present,
            )
            self._displays.note_sender(subject, reply.user_id, Sender(reply.token, *where))

    def _deliver(self, subject: Showable) -> None:
        if (held := self._held.get(asyncio.current_task())) is None:
            self._updater.start(subject)
        else:
            held[subject] = None

    async def _add(
        self, reply: Reply, subject: Showable, private: bool, message_id: int | None
    ) -> bool:
        new = self._message_here(reply, subject, private, message_id)
        messages = self._displays[subject].messages
        new.side, replaced, left_to_opponent = placement.place(messages, new, new.asker)
        messages.append(new)
        trouble = await self._answer(reply, subject, new, replaced + left_to_opponent)
        await self._fall_back(reply, subject, new, trouble)
        return trouble is None and new.private == private

    def _message_here(
        self, reply: Reply, subject: Showable, private: bool, message_id: int | None
    ) -> LiveMessage:
        side, place = subject.side_of(reply.user_id), reply.place
        where = (place.guild_id, place.channel_id, message_id, private, reply.bot_present)
        return LiveMessage(self._ids.new(), side, *where, arriving=True, asker=side, wanted=1)

    async def _answer(
        self, reply: Reply, subject: Showable, message: LiveMessage, stands_for: list[LiveMessage]
    ) -> Trouble | None:
        self._updater.start(subject, but=stands_for)
        try:
            trouble = await self._respond(reply, subject, message)
            if trouble not in (None, *_REFUSALS) and await self._updater.edit(subject, message):
                return None
            return trouble
        finally:
            subject = self._displays.owner(subject, message)
            if message.arriving:
                self._never_arrived(subject, message)
            self._updater.start(subject)

    def _never_arrived(self, subject: Showable, message: LiveMessage) -> None:
        """What was there before stays. With nothing before it, this one may yet be posted."""
        display = self._displays[subject]
        message.arriving = False
        worth_retrying = message.trouble is Trouble.PASSING
        if not worth_retrying or len(display.boards(message.asker)) > 1:
            display.messages = [other for other in display.messages if other is not message]
        display.announce_outcome()

    async def _respond(
        self, reply: Reply, subject: Showable, message: LiveMessage
    ) -> Trouble | None:
        async with message.editing_for_an_answer():
            subject = self._displays.owner(subject, message)
            if message not in self._displays[subject].messages:  # replaced while we waited
                return None
            frame = self._displays.frame(subject, message)
            try:
                if message.message_id is not None:
                    try:
                        message.token = await reply.update(frame.view)
                    except DISCORD_ERRORS as error:
                        if diagnose(error) is not Trouble.MESSAGE_GONE:
                            raise
                        self._displays.went_missing(subject, message)
                        message.message_id = None
                if message.message_id is None:
                    addressee = subject.addressee_id
                    ping = {"allowed_mentions": pinging(addressee)} if addressee else {}
                    sent = await reply.send(private=message.private, view=frame.view, **ping)
                    message.message_id, message.token, message.private = sent
                    self._displays.posted(subject, message)
            except DISCORD_ERRORS as error:
                return report(error, f"An answer in channel {message.channel_id} was not shown")
            self._note_sender(reply, subject)
            self._displays.arrived(subject, message, frame)
            return None

    async def _fall_back(
        self, reply: Reply, subject: Showable, message: LiveMessage, trouble: Trouble | None
    ) -> None:
        if trouble not in _REFUSALS:
            return
        if trouble is Trouble.INVALID:
            await reply.say("unexpected")
        elif subject.side_of(reply.user_id) is not None and not message.private:
            await self._add(reply, subject, True, None)
            await reply.say("board-automod" if trouble is Trouble.AUTOMOD else "board-refused")
        else:
            await reply.say("cannot-post")

    async def _posts_finished(self, subject: Showable) -> None:
        """A quick player can act on a message before we have learnt its id."""
        for unposted in [m for m in self._displays[subject].messages if m.message_id is None]:
            async with unposted.editing:
                pass

    def _clicked(self, reply: Reply, subject: Showable) -> LiveMessage | None:
        clicked, messages = reply.interaction.message, self._displays[subject].messages
        return next((m for m in messages if clicked and m.message_id == clicked.id), None)

    def _own_message(self, reply: Reply, subject: Showable) -> LiveMessage | None:
        """The working message that shows the subject to this person."""
        messages = self._displays[subject].boards(subject.side_of(reply.user_id))
        return next((m for m in messages if m.message_id and not m.lost), None)
