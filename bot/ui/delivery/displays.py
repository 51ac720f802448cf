"""Keeping track of messages: which there are, what each has shown, and their stored rows."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from bot.play.games.match import Match
from bot.play.services import Services
from bot.play.showable import Showable
from bot.runtime.signal import Signal
from bot.store import messages
from bot.ui.delivery import placement
from bot.ui.delivery.live_message import Display, Frame, LiveMessage, Posted, Sender, TurnShown
from bot.ui.delivery.pings import Pings
from bot.ui.delivery.routes import Routes
from bot.ui.trouble import Trouble
from bot.ui.views.renderer import Renderer

_TOKEN_SAVING_SECONDS = 300  # a stored token may be this much older than the newest


@dataclass
class Displays:
    services: Services
    renderer: Renderer
    routes: Routes
    pings: Pings
    needs_update: Signal[Showable] = field(default_factory=Signal)
    _by_subject: WeakKeyDictionary[Showable, Display] = field(default_factory=WeakKeyDictionary)

    def __getitem__(self, subject: Showable) -> Display:
        display = self._by_subject.get(subject)
        if display is None:
            display = Display(list(map(LiveMessage.from_row, subject.stored_messages)))
            self._by_subject[subject], subject.stored_messages = display, ()
        return display

    def owner(self, subject: Showable, message: LiveMessage) -> Showable:
        """While a call for an invite's message is under way, the message can become a board."""
        successor = self[subject].successor
        return successor if successor and message in self[successor].messages else subject

    def outdate(self, subject: Showable) -> None:
        for message in self[subject].messages:
            message.wanted += 1

    def note_sender(self, subject: Showable, player_id: int, sender: Sender) -> None:
        display = self[subject]
        senders = self[display.successor].senders if display.successor else display.senders
        senders.pop(player_id, None)
        senders[player_id] = sender

    def reader_id(self, subject: Showable, message: LiveMessage) -> int | None:
        """Who alone can see a private message."""
        if not message.private:
            return None
        return message.viewer_id or next(iter(subject.player_ids(message.side)), None)

    def frame(self, subject: Showable, message: LiveMessage) -> Frame:
        view = self.renderer.message(subject, message.side, message.guild_id)
        return Frame(view, message.wanted, subject.turn)

    def arrived(self, subject: Showable, message: LiveMessage, frame: Frame) -> None:
        """Note that Discord has taken a frame, and do what was waiting for it."""
        subject = self.owner(subject, message)
        display, turn = self[subject], frame.turn
        message.shown, message.reached = frame.version, turn == subject.turn
        message.trouble, message.failures = None, 0
        display.announce_outcome()
        if message not in display.messages:
            return
        if message.arriving:
            self._take_place(subject, message)
        to_the_mover = turn is not None and message.serves(turn.side)
        shown = display.turn_shown
        if turn and to_the_mover and (not shown or (shown.turn, not shown.broken) < (turn, True)):
            display.turn_shown = TurnShown(turn, self.services.scheduler.monotonic())
        if display.told_of_loss:
            display.told_of_loss = frozenset(
                s for s in display.told_of_loss if not message.serves(s)
            )
        self.store(subject, message)
        if not message.outdated:
            self.pings.follow(subject, display, message)
            if to_the_mover and isinstance(subject, Match):
                self.services.clock.board_shown(subject)

    def failed(
        self, subject: Showable, message: LiveMessage, trouble: Trouble, for_good: bool
    ) -> None:
        subject = self.owner(subject, message)
        display = self[subject]
        message.trouble = trouble
        message.failures += 1
        self._off_show(display, message)
        display.announce_outcome()
        if (message.lost or for_good) and message in display.messages and not message.arriving:
            self.store(subject, message, given_up=True)

    def went_missing(self, subject: Showable, message: LiveMessage) -> None:
        """Someone has deleted a board or shut us out. Give its players what nobody can delete."""
        if not subject.urgent or subject.ended or message.message_id is None or message.private:
            return
        display = self[subject]
        self._off_show(display, message)
        for player_id in subject.player_ids(message.side):
            copy, sender = display.copy_of(player_id), display.senders.get(player_id)
            if sender and not (copy and copy.stands_in and not copy.lost):
                if copy:
                    self.retire(subject, copy)
                where = (sender.guild_id, sender.channel_id, None, True, sender.bot_present)
                side, id_ = subject.side_of(player_id), self.services.ids.new()
                display.messages.append(
                    LiveMessage(id_, side, *where, viewer_id=player_id, stands_in=True, wanted=1)
                )
        self.needs_update.announce(subject)

    @staticmethod
    def _off_show(display: Display, message: LiveMessage) -> None:
        shown = display.turn_shown
        if shown and message.serves(shown.turn.side) and message.message_id is not None:
            others = [m for m in display.serving(shown.turn.side) if m is not message]
            covered = any(
                other.message_id and not other.trouble and (other.stands_in or message.stands_in)
                for other in others
            )
            if not covered:
                display.turn_shown = shown._replace(broken=True)

    def store(self, subject: Showable, message: LiveMessage, given_up: bool = False) -> None:
        done = given_up or message.lost or not message.outdated
        if subject.ended and done and message.settled_at is None:
            message.settled_at = self.services.scheduler.now()
            self.services.housekeeping.note_activity()
        token_age = message.token and message.token.expires_at // _TOKEN_SAVING_SECONDS
        state = (
            subject.id,
            message.side,
            message.message_id,
            message.settled_at,
            token_age,
            message.stands_in,
        )
        if state != message.stored:
            message.stored = state
            self.services.db.write_later(messages.save, message.row(subject.id))

    def retire(self, subject: Showable, message: LiveMessage) -> None:
        """Forget a message, and take it off Discord."""
        self[subject].messages.remove(message)
        self.services.db.write_later(messages.remove, message.id)
        self.pings.take_down(message)
        self._delete(subject, message)

    def posted(self, subject: Showable, message: LiveMessage) -> None:
        """It may have been replaced before we knew which message to delete."""
        if message not in self[self.owner(subject, message)].messages:
            self._delete(subject, message)

    def _delete(self, subject: Showable, message: LiveMessage) -> None:
        async def delete(posted: Posted) -> None:
            async with message.editing:  # an edit that came after it would find it gone
                gone_before = await self.routes.delete(message, posted) is Trouble.MESSAGE_GONE
            if gone_before:
                self.went_missing(subject, message)

        if message.message_id and not message.lost:
            self.services.scheduler.spawn(delete(Posted(message.message_id, message.token)))

    def hand_over(self, invites: Sequence[Showable], duel: Match) -> None:
        sides = placement.sides_in_duel([self[invite].messages for invite in invites])
        for invite in invites:
            display = self[invite]
            display.successor = duel
            self[duel].senders.update(display.senders)
            display.messages = [message for message in display.messages if message not in sides]
            for left_behind in display.messages:
                left_behind.stored = ()  # the duel's transaction took every row
                self.store(invite, left_behind)
        for message, side in sides.items():
            message.side, message.arriving = side, False
            message.wanted += 1
            self[duel].messages.append(message)
            self.store(duel, message)

    def follow_on(self, old: Match, new: Match) -> None:
        """Give a rematch its boards in the channels where the last duel had them."""
        self[new].senders.update(self[old].senders)
        for last in [message for message in self[old].messages if message.viewer_id is None]:
            row = last.row(new.id)._replace(
                id=self.services.ids.new(), message_id=None, settled_at=None
            )
            planned = LiveMessage.from_row(row)
            planned.wanted += 1
            self[new].messages.append(planned)

    def forget_side(self, match: Match, side: int) -> None:
        """Its player's data has been deleted. Only a board that has yet to show its end is kept."""
        display = self[match]
        display.messages = [
            message
            for message in display.messages
            if message.side != side
            or match.seat_at(side)
            or (match.ended and message.settled_at is None)
        ]

    def forget_player(self, player_id: int) -> None:
        for display in list(self._by_subject.values()):
            display.senders.pop(player_id, None)
            if copy := display.copy_of(player_id):
                display.messages.remove(copy)

    def _take_place(self, subject: Showable, new: LiveMessage) -> None:
        new.arriving = False
        side, replaced, left_to_opponent = placement.place(self[subject].messages, new, new.asker)
        if side != new.side and new.asker is not None:
            new.side = side
            new.wanted += 1
        for old in replaced:
            self.retire(subject, old)
        for old in left_to_opponent:
            assert new.asker is not None
            old.side = 1 - new.asker
            old.wanted += 1
            self.store(subject, old)
