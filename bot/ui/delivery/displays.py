"""Keeping track of messages: which there are, what each has shown, and their stored rows."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from bot.play.games.match import Match
from bot.play.services import Services
from bot.play.showable import Showable
from bot.store import messages
from bot.ui.delivery import placement
from bot.ui.delivery.live_message import Display, Frame, LiveMessage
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
        if turn and to_the_mover and (not display.turn_shown or display.turn_shown[0] < turn):
            display.turn_shown = (turn, self.services.scheduler.monotonic())
        self.store(subject, message)
        if not message.outdated:
            self.pings.follow(subject, display, message)
            if to_the_mover and isinstance(subject, Match):
                self.services.clock.board_shown(subject)

    def failed(self, subject: Showable, message: LiveMessage, trouble: Trouble) -> None:
        subject = self.owner(subject, message)
        display = self[subject]
        message.trouble = trouble
        message.failures += 1
        self.was_off_show(subject, message)
        display.announce_outcome()
        if message.lost and message in display.messages and not message.arriving:
            self.store(subject, message)

    def was_off_show(self, subject: Showable, message: LiveMessage) -> None:
        display = self[subject]
        if display.turn_shown and message.serves(display.turn_shown[0].side):
            display.turn_shown = None

    def store(self, subject: Showable, message: LiveMessage) -> None:
        if subject.ended and message.settled_at is None and (message.lost or not message.outdated):
            message.settled_at = self.services.scheduler.now()
        token_age = message.token and message.token.expires_at // _TOKEN_SAVING_SECONDS
        state = (subject.id, message.side, message.message_id, message.settled_at, token_age)
        if state != message.stored:
            message.stored = state
            self.services.db.write_later(messages.save, message.row(subject.id))

    def retire(self, subject: Showable, message: LiveMessage) -> None:
        """Forget a message, and take it off Discord."""
        self[subject].messages.remove(message)
        self.services.db.write_later(messages.remove, message.id)
        self.pings.take_down(message)
        self._delete(message)

    def posted(self, subject: Showable, message: LiveMessage) -> None:
        """It may have been replaced before we knew which message to delete."""
        if message not in self[self.owner(subject, message)].messages:
            self._delete(message)

    def _delete(self, message: LiveMessage) -> None:
        if message.message_id and not message.lost:
            deletion = self.routes.delete(message, message.token, message.message_id)
            self.services.scheduler.spawn(deletion)

    def hand_over(self, invites: Sequence[Showable], duel: Match) -> None:
        sides = placement.sides_in_duel([self[invite].messages for invite in invites])
        for invite in invites:
            display = self[invite]
            display.successor = duel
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
        for last in self[old].messages:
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
