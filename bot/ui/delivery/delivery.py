"""Provides the ways in which a cog can answer with a game, an invite or a tournament."""

from dataclasses import dataclass

from bot.core.match import Match
from bot.core.refusal import Refused
from bot.core.showable import Showable
from bot.runtime.ids import Ids
from bot.store.records import Player
from bot.ui.delivery.boards import placement
from bot.ui.delivery.boards.displays import Displays
from bot.ui.delivery.boards.live_message import Copy, LiveMessage
from bot.ui.delivery.boards.responder import REJECTIONS, Responder
from bot.ui.delivery.boards.updater import Updater
from bot.ui.delivery.transport.address import Address
from bot.ui.delivery.transport.routes import Routes
from bot.ui.failures import DISCORD_ERRORS, Failure, diagnose
from bot.ui.interaction.reply import Reply


@dataclass
class Delivery:
    """`post` and `update` are all that a new mode's cog usually needs."""

    ids: Ids
    routes: Routes
    displays: Displays
    updater: Updater
    responder: Responder

    async def post(
        self,
        reply: Reply,
        subject: Showable,
        private: bool | None = None,
        *,
        if_missing: bool = False,
    ) -> bool:
        """Show the subject in a new message, in place of the person's last.

        With `if_missing`, do so only if they have no board that is kept current. Return whether
        it is now shown, and in public if it was meant to be.
        """
        if if_missing and self._own_board(reply, subject):
            return True
        last = self.displays[subject].boards(subject.board_side_of(reply.user_id))
        before = last[0].address.private if last else None
        private = subject.shown_in_private(reply.place, private, before)
        return await self._add(reply, subject, private, None)

    async def update(self, reply: Reply, subject: Showable) -> None:
        """Show the subject in the message that was clicked."""
        clicked = reply.interaction.message
        await self.displays[subject].wait_for_posts()
        if message := self._clicked(reply, subject):
            if message.copy:
                message.copy.last_row = None
            failure = await self.responder.answer(reply, subject, message)
            shown = failure is not Failure.MESSAGE_GONE
            await self._explain_rejection(reply, subject, message, failure)
        elif clicked and not self._own_board(reply, subject):
            await self._add(reply, subject, reply.on_private_message, clicked.id)
            shown = True
        else:
            shown = await self._update_old_board(reply, subject)
        # A message can be deleted or replaced while its modal is open.
        if not shown and isinstance(subject, Match):
            await self.show_move(reply, subject)

    async def show_move(self, reply: Reply, match: Match, *, in_place: bool = False) -> None:
        """Show a move that was not made on the board, both there and in an answer.

        With `in_place`, the private message that was clicked becomes the answer.
        """
        await self.displays[match].wait_for_posts()
        board, seat = self._own_board(reply, match), match.seat_of(reply.user_id)
        clicked = reply.interaction.message if in_place else None
        if board and not board.address.private and seat:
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
        display, clicked = self.displays[match], reply.interaction.message if in_place else None
        message = self._clicked(reply, match) if clicked else None
        if message is None:
            message = self._new_answer(reply, match, True, clicked.id if clicked else None)
            message.copy = Copy(viewer)
            display.messages.append(message)
        if message.copy:
            message.copy.language, message.copy.last_row = reply.language, last_row
        placed = placement.place(match, display.messages, message)
        replaced = placed.replaced if message.arriving else []
        failure = await self.responder.answer(reply, match, message, replaced)
        await self._explain_rejection(reply, match, message, failure)

    async def bring(self, reply: Reply, match: Match, player: Player) -> None:
        """Show a player their game here, without taking a shared board from another channel."""
        shared = [m.address for m in self.displays[match].boards(None) if not m.address.private]
        if shared and shared[0].channel_id != reply.place.channel_id:
            await self.show_copy(reply, match, player)
        else:
            await self.post(reply, match)

    def repaint_if_stale(self, reply: Reply, match: Match, turn: int) -> None:
        """Edit the boards again if a control is for a past turn: its board may have missed one."""
        if _is_past(match, turn):
            if message := self._clicked(reply, match):
                message.edits.failure = None
            self.updater.repaint(match)

    async def update_if_stale(self, reply: Reply, match: Match, turn: int) -> None:
        """Answer with the current board, if the clicked one is stale and only a click can edit it.

        Call it before refusing the click.
        """
        message = self._clicked(reply, match)
        out_of_reach = not (message and self.routes.can_reach(message.address))
        # A tournament may have turned the message into the board of the next game.
        if _is_past(match, turn) and out_of_reach and reply.clicked_message_is_of(match.id):
            await (self.update if message else self._update_old_board)(reply, match)

    def keep_token(self, reply: Reply, subject: Showable) -> None:
        """Keep the token of an interaction that has been answered, to send its person a board."""
        self.responder.keep_token(reply, subject)

    async def _update_old_board(self, reply: Reply, subject: Showable) -> bool:
        """Answer by editing a board that is no longer tracked. Return False if it is gone."""
        if reply.interaction.message is None:
            return False
        self.updater.start(subject)
        old = self._new_answer(reply, subject, reply.on_private_message, None)
        try:
            async with self.displays.lock_for_old_board(reply.interaction.message.id):
                await reply.update(self.displays.draw(subject, old).card.view)
        except DISCORD_ERRORS as error:
            if diagnose(error) is not Failure.MESSAGE_GONE:
                raise
            return False
        self.responder.keep_token(reply, subject)
        return True

    async def _add(
        self, reply: Reply, subject: Showable, private: bool, message_id: int | None
    ) -> bool:
        """Answer with a new board, or make the clicked message `message_id` into one."""
        new = self._new_answer(reply, subject, private, message_id)
        messages, new.asked_by = (
            self.displays[subject].messages,
            subject.board_side_of(reply.user_id),
        )
        new.side, replaced, left_to_opponent = placement.place(subject, messages, new)
        messages.append(new)
        failure = await self.responder.answer(reply, subject, new, replaced + left_to_opponent)
        await self._explain_rejection(reply, subject, new, failure)
        return failure is None and new.address.private == private

    def _new_answer(
        self, reply: Reply, subject: Showable, private: bool, message_id: int | None
    ) -> LiveMessage:
        """Return a new message for the person. All that they are shown comes through here."""
        subject.require_viewer(reply.user_id)
        is_secret = isinstance(subject, Match) and subject.prefers_private(
            reply.place, False, False
        )
        if is_secret and not private:
            raise Refused("unknown-button")
        address = Address.in_answer_to(reply, private=private, message_id=message_id)
        return LiveMessage.answering(self.ids.new(), subject.side_of(reply.user_id), address)

    async def _explain_rejection(
        self, reply: Reply, subject: Showable, message: LiveMessage, failure: Failure | None
    ) -> None:
        """If Discord rejected the answer, say so, and give a player a private board instead."""
        if failure not in REJECTIONS:
            return
        if failure is Failure.INVALID_PAYLOAD:
            await reply.say("unexpected")
        elif subject.board_side_of(reply.user_id) is not None and not message.address.private:
            await self._add(reply, subject, True, None)
            await reply.say("board-automod" if failure is Failure.AUTOMOD else "board-refused")
        else:
            await reply.say("cannot-post")

    def _clicked(self, reply: Reply, subject: Showable) -> LiveMessage | None:
        """Return the subject's message that the interaction came from, if it is tracked."""
        clicked, messages = reply.interaction.message, self.displays[subject].messages
        return next((m for m in messages if clicked and m.address.message_id == clicked.id), None)

    def _own_board(self, reply: Reply, subject: Showable) -> LiveMessage | None:
        """Return the person's board, if it can still be kept current."""
        boards = self.displays[subject].boards(subject.side_of(reply.user_id))
        return next((m for m in boards if not m.lost and self.routes.can_reach(m.address)), None)


def _is_past(match: Match, turn: int) -> bool:
    return match.game.turn != turn or match.ended
