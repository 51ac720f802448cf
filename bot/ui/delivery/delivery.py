"""The one way to get a game or an invite shown. Cogs hand it their interaction."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import discord

from bot.play.games.match import Match
from bot.play.services import Services
from bot.play.showable import Showable
from bot.store.records import Player
from bot.ui.delivery import placement
from bot.ui.delivery.announcements import Announcements
from bot.ui.delivery.answers import REFUSALS, Answers
from bot.ui.delivery.board_check import BoardCheck
from bot.ui.delivery.displays import Displays
from bot.ui.delivery.gateway_probe import GatewayProbe
from bot.ui.delivery.live_message import LiveMessage
from bot.ui.delivery.pings import Pings
from bot.ui.delivery.refusals import Refusals
from bot.ui.delivery.requests import Requests
from bot.ui.delivery.routes import Routes
from bot.ui.delivery.stand_ins import StandIns
from bot.ui.delivery.succession import Succession
from bot.ui.delivery.turn_notices import TurnNotices
from bot.ui.delivery.updater import Updater
from bot.ui.interaction.reply import Reply
from bot.ui.trouble import DISCORD_ERRORS, Trouble, diagnose
from bot.ui.views.renderer import Renderer

_MARGIN_SECONDS = 200  # for which a board that is sent by a token must stay within reach


class Delivery:
    def __init__(
        self, client: discord.Client, services: Services, renderer: Renderer, requests: Requests
    ) -> None:
        scheduler, events = services.scheduler, services.events
        self._ids, self._now = services.ids, scheduler.now
        self._routes = routes = Routes(client, scheduler)
        self._displays = displays = Displays(services, renderer, routes, Pings(scheduler, routes))
        self._updater = updater = Updater(scheduler, displays, routes, requests)
        self._answers = Answers(displays, updater)
        self._held: dict[asyncio.Task[Any] | None, dict[Showable, None]] = {}
        self.refusals = Refusals(scheduler, routes)
        gateway = GatewayProbe(client, scheduler.monotonic)
        services.clock.boards = check = BoardCheck(scheduler, displays, updater, routes, gateway)
        self.channel_deleted = check.channel_deleted
        displays.needs_stand_ins.listen(StandIns(scheduler, services.ids, displays, updater).send)
        services.mornings.poster = announcements = Announcements(client, scheduler, routes)
        services.reminders.send = announcements.remind
        services.slow_clock.notify = TurnNotices(displays, routes, self._answered).tell
        succession = Succession(services.ids, displays)
        events.invites_accepted.listen(succession.hand_over)
        events.invites_accepted.listen(lambda _, duel: self._deliver(duel))
        events.rematch_started.listen(succession.follow_on)
        events.rematch_started.listen(lambda _, duel: self._deliver(duel))
        events.tournament_unasked.listen(succession.announce)
        events.tournament_unasked.listen(self._deliver)
        events.game_dealt.listen(succession.deal)
        events.game_dealt.listen(lambda _, match: self._deliver(match))
        events.game_finished.listen(succession.hand_back)
        services.tournaments.can_reach = self._has_token
        events.seat_erased.listen(displays.forget_side)
        events.player_erased.listen(displays.forget_player)
        events.changed.listen(displays.outdate)
        events.changed.listen(self._deliver)
        events.restyled.listen(updater.repaint)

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
        last = self._displays[subject].boards(subject.board_side_of(reply.user_id))
        before = last[0].private if last else None
        private = subject.shown_in_private(reply.place, private, before)
        return await self._add(reply, subject, private, None)

    async def update(self, reply: Reply, subject: Showable) -> None:
        """Show it in the message that was clicked."""
        clicked = reply.interaction.message
        await self._posts_finished(subject)
        if message := self._clicked(reply, subject):
            message.last_row = None
            trouble = await self._answers.give(reply, subject, message)
            shown = trouble is not Trouble.MESSAGE_GONE
            await self._fall_back(reply, subject, message, trouble)
        elif clicked and not self._own_board(reply, subject):
            await self._add(reply, subject, reply.on_private_message, clicked.id)
            shown = True
        else:
            shown = await self._update_old_board(reply, subject)
        # A message can be deleted or replaced while its modal is open.
        if not shown and isinstance(subject, Match):
            await self.show_move(reply, subject)

    async def show_move(self, reply: Reply, match: Match, *, in_place: bool = False) -> None:
        """Show a move where it was made, and on the board.

        With `in_place`, the private message that was clicked has served, and becomes the answer.
        """
        await self._posts_finished(match)
        board, seat = self._own_board(reply, match), match.seat_of(reply.user_id)
        clicked = reply.interaction.message if in_place else None
        if board and not board.private and seat:
            await self.show_copy(reply, match, seat.player, in_place=in_place)
        elif clicked:
            await self._add(reply, match, True, clicked.id)
        else:
            await self.post(reply, match)

    async def show_copy(
        self,
        reply: Reply,
        match: Match,
        viewer: Player,
        last_row: int | None = None,
        *,
        in_place: bool = False,
    ) -> None:
        """Give someone a private copy that follows the game, in place of their last."""
        display, clicked = self._displays[match], reply.interaction.message if in_place else None
        copy = self._clicked(reply, match) if clicked else None
        if copy is None:
            copy = self._message_here(reply, match, True, clicked.id if clicked else None)
            copy.viewer = viewer
            display.messages.append(copy)
        copy.language, copy.last_row = reply.language, last_row
        replaced = placement.place(display.messages, copy, copy.asker).replaced
        trouble = await self._answers.give(reply, match, copy, replaced if copy.arriving else ())
        await self._fall_back(reply, match, copy, trouble)

    async def bring(self, reply: Reply, match: Match, player: Player) -> None:
        """Show a player their game here, without taking a shared board from where it is."""
        shared = [m for m in self._displays[match].boards(None) if not m.private]
        if shared and shared[0].channel_id != reply.place.channel_id:
            await self.show_copy(reply, match, player)
        else:
            await self.post(reply, match)

    async def refresh_if_stale(self, reply: Reply, match: Match, turn: int) -> None:
        """For a click that is about to be refused, on a board that only a click can edit."""
        message = self._clicked(reply, match)
        stale = match.game.turn != turn or match.ended
        if stale and not (message and self._routes.can_reach(message)):
            await (self.update if message else self._update_old_board)(reply, match)

    def keep_token(self, reply: Reply, subject: Showable) -> None:
        """Of an interaction that has been answered, to send its person a board later."""
        self._answers.note_sender(reply, subject)

    def _has_token(self, subject: Showable, player_id: int) -> bool:
        sender = self._displays[subject].senders.get(player_id)
        return sender is not None and sender.row.token.expires_at > self._now() + _MARGIN_SECONDS

    def has_board(self, reply: Reply, match: Match) -> bool:
        return self._own_board(reply, match) is not None

    def catch_up(self, reply: Reply, match: Match, turn: int) -> None:
        """If a control's turn is past, its board may have missed an edit: try it again."""
        if match.game.turn != turn or match.ended:
            if message := self._clicked(reply, match):
                message.trouble = None
            self._updater.repaint(match)

    def _deliver(self, subject: Showable) -> None:
        if (held := self._held.get(asyncio.current_task())) is None:
            self._updater.start(subject)
        else:
            held[subject] = None

    async def _update_old_board(self, reply: Reply, subject: Showable) -> bool:
        """For one that is no longer kept current. Returns False if it has been deleted."""
        if reply.interaction.message is None:
            return False
        self._updater.start(subject)
        old = self._message_here(reply, subject, reply.on_private_message, None)
        try:
            async with self._displays.editing_old_board(reply.interaction.message.id):
                await reply.update(self._displays.frame(subject, old).view)
        except DISCORD_ERRORS as error:
            if diagnose(error) is not Trouble.MESSAGE_GONE:
                raise
            return False
        self._answers.note_sender(reply, subject)
        return True

    async def _add(
        self, reply: Reply, subject: Showable, private: bool, message_id: int | None
    ) -> bool:
        new = self._message_here(reply, subject, private, message_id)
        messages, new.asker = self._displays[subject].messages, subject.board_side_of(reply.user_id)
        new.side, replaced, left_to_opponent = placement.place(messages, new, new.asker)
        messages.append(new)
        trouble = await self._answers.give(reply, subject, new, replaced + left_to_opponent)
        await self._fall_back(reply, subject, new, trouble)
        return trouble is None and new.private == private

    def _message_here(
        self, reply: Reply, subject: Showable, private: bool, message_id: int | None
    ) -> LiveMessage:
        side, place = subject.side_of(reply.user_id), reply.place
        where = (place.guild_id, place.channel_id, message_id, private, reply.bot_present)
        return LiveMessage(self._ids.new(), side, *where, arriving=True, asker=side, wanted=1)

    async def _fall_back(
        self, reply: Reply, subject: Showable, message: LiveMessage, trouble: Trouble | None
    ) -> None:
        if trouble not in REFUSALS:
            return
        if trouble is Trouble.INVALID:
            await reply.say("unexpected")
        elif subject.board_side_of(reply.user_id) is not None and not message.private:
            await self._add(reply, subject, True, None)
            await reply.say("board-automod" if trouble is Trouble.AUTOMOD else "board-refused")
        else:
            await reply.say("cannot-post")

    async def _answered(self, subject: Showable) -> None:
        """Wait for whoever has just changed it to have their answer."""
        if changing := [task for task, held in self._held.items() if task and subject in held]:
            await asyncio.wait(changing)
        await self._posts_finished(subject)

    async def _posts_finished(self, subject: Showable) -> None:
        """A quick player can act on a message before we have learnt its id."""
        for unposted in [m for m in self._displays[subject].messages if m.message_id is None]:
            async with unposted.editing:
                pass

    def _clicked(self, reply: Reply, subject: Showable) -> LiveMessage | None:
        clicked, messages = reply.interaction.message, self._displays[subject].messages
        return next((m for m in messages if clicked and m.message_id == clicked.id), None)

    def _own_board(self, reply: Reply, subject: Showable) -> LiveMessage | None:
        """The person's board, if it can still be kept current."""
        boards = self._displays[subject].boards(subject.side_of(reply.user_id))
        return next((m for m in boards if not m.lost and self._routes.can_reach(m)), None)
