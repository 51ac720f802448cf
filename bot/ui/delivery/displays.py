"""Keeping track of messages: which there are, what each has shown, and their stored rows."""

import asyncio
from dataclasses import dataclass, field
from functools import partial
from weakref import WeakKeyDictionary, WeakValueDictionary

from bot.play.games.match import Match
from bot.play.services import Services
from bot.play.showable import Showable
from bot.runtime.signal import Signal
from bot.store import messages, senders
from bot.store.records import SenderRow, Shown, Token
from bot.ui.delivery import placement
from bot.ui.delivery.live_message import Display, Frame, LiveMessage, Posted, Sender
from bot.ui.delivery.pings import Pings
from bot.ui.delivery.routes import Routes
from bot.ui.interaction import cycles
from bot.ui.text.strings import strings
from bot.ui.trouble import Trouble
from bot.ui.views.copy_card import copy_card
from bot.ui.views.renderer import Renderer

_TOKEN_SAVING_SECONDS = 300  # a stored token may be this much older than the newest


@dataclass
class Displays:
    services: Services
    renderer: Renderer
    routes: Routes
    pings: Pings
    needs_stand_ins: Signal[Showable, int | None] = field(default_factory=Signal)
    _by_subject: WeakKeyDictionary[Showable, Display] = field(default_factory=WeakKeyDictionary)
    _old_boards: WeakValueDictionary[int, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    def __getitem__(self, subject: Showable) -> Display:
        display = self._by_subject.get(subject)
        if display is None:
            stored = subject.stored or Shown()
            display = Display(list(map(LiveMessage.from_row, stored.messages)))
            display.senders = {id_: Sender(row) for id_, row in stored.senders.items()}
            for message in display.messages:
                message.viewer = message.viewer and self.services.players.the_one(message.viewer)
            self._by_subject[subject], subject.stored = display, None
        return display

    def owner(self, subject: Showable, message: LiveMessage) -> Showable:
        """While a call for an invite's message is under way, the message can become a board."""
        successor = self[subject].successor
        return successor if successor and message in self[successor].messages else subject

    def outdate(self, subject: Showable) -> None:
        for message in self[subject].messages:
            message.wanted += 1

    def note_sender(self, subject: Showable, player_id: int, row: SenderRow) -> Sender:
        subject = self[subject].successor or subject
        known = self[subject].senders
        last, known[player_id] = known.pop(player_id, None), Sender(row)
        if last is None or (last.row[1:], _age(last.row.token)) != (row[1:], _age(row.token)):
            self.services.db.write_later(senders.save, subject.id, player_id, row)
        return known[player_id]

    def reader_id(self, subject: Showable, message: LiveMessage) -> int | None:
        """Who alone can see a private message."""
        if not message.private:
            return None
        readers = [message.viewer] if message.viewer else subject.players_at(message.side)
        return readers[0].id if readers else None

    def frame(self, subject: Showable, message: LiveMessage, token: Token | None = None) -> Frame:
        """`token` is that of the interaction which is about to show it, if one is."""
        if message.viewer and isinstance(subject, Match):
            t, token = strings(message.language or subject.language), token or message.token
            board = self.renderer.board(subject, t, message.guild_id, message.viewer)
            until = token.expires_at if token and not message.stands_in else None
            view = copy_card(board, message.side, message.last_row, until, message.stands_in)
        else:
            view = self.renderer.message(subject, message.side, message.guild_id)
        return Frame(view, message.wanted, subject.turn, subject.final)

    def arrived(self, subject: Showable, message: LiveMessage, frame: Frame) -> None:
        """Note that Discord has taken a frame, which is then spent, and do what waited for it."""
        cycles.take_apart(frame.view)
        subject = self.owner(subject, message)
        display, turn = self[subject], frame.turn
        message.shown, message.reached = frame.version, turn == subject.turn
        message.shows_end, message.trouble, message.failures = frame.final, None, 0
        if gap := subject.seconds_between_edits:
            message.rests_until = self.services.scheduler.monotonic() + gap
        display.announce_outcome()
        if message not in display.messages:
            return
        if message.arriving:
            self._take_place(subject, message)
        to_the_mover = turn is not None and message.serves(turn.side)
        visibility = display.visibility
        if turn and to_the_mover:
            visibility.shown(turn, self.services.scheduler.monotonic())
        if visibility.told:
            visibility.told = frozenset(s for s in visibility.told if not message.serves(s))
        self.tidy(subject, message)
        if not message.outdated:
            self.pings.send_owed(subject, display, message, partial(self.tidy, subject, message))
            if to_the_mover and isinstance(subject, Match):
                self.services.clock.board_shown(subject)

    def tidy(self, subject: Showable, message: LiveMessage) -> None:
        """Remove the pings that have served, and store what is left."""
        subject = self.owner(subject, message)
        if message in self[subject].messages:
            self.pings.clear(subject, message)
            self.store(subject, message)
        else:
            self.pings.clear(None, message)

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
        if not subject.urgent or subject.ended or message.message_id is None or message.viewer:
            return
        display = self[subject]
        display.visibility.ever_lost |= {message.side}
        if not message.private:
            self._off_show(display, message)
            self.needs_stand_ins.announce(subject, message.side)

    @staticmethod
    def _off_show(display: Display, message: LiveMessage) -> None:
        turn = display.visibility.turn
        if turn and message.serves(turn.side) and message.message_id is not None:
            covered = any(
                other.message_id and not other.trouble and (other.stands_in or message.stands_in)
                for other in display.serving(turn.side)
                if other is not message
            )
            if not covered:
                display.visibility.unbroken_since = None

    def store(self, subject: Showable, message: LiveMessage, given_up: bool = False) -> None:
        done = given_up or message.lost or (message.shows_end and not message.outdated)
        if subject.final and done and message.settled_at is None:
            message.settled_at = self.services.scheduler.now()
            self.services.housekeeping.note_activity()
        row = message.row(subject.id)
        if (state := (row._replace(token=None), _age(row.token))) != message.stored:
            message.stored = state
            self.services.db.write_later(messages.save, row)

    def retire(self, subject: Showable, message: LiveMessage) -> None:
        """Forget a message, and take it off Discord."""
        self[subject].messages.remove(message)
        if message.message_id:
            self._old_boards[message.message_id] = message.editing
        self.services.db.write_later(messages.remove, message.id)
        self.pings.clear(None, message)
        self._delete(subject, message)

    def editing_old_board(self, message_id: int) -> asyncio.Lock:
        """Edits keep their order even there."""
        return self._old_boards.setdefault(message_id, asyncio.Lock())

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

    def forget_side(self, match: Match, side: int) -> None:
        """Its player's data has been deleted. Only a board that has yet to show its end is kept."""
        display = self[match]
        display.messages = [
            message
            for message in display.messages
            if message.side != side
            or message.viewer
            or match.seat_at(side)
            or (match.ended and message.settled_at is None)
        ]

    def forget_player(self, player_id: int) -> None:
        for subject, display in list(self._by_subject.items()):
            display.senders.pop(player_id, None)
            if copy := display.copy_of(player_id):
                self.retire(subject, copy)

    def _take_place(self, subject: Showable, new: LiveMessage) -> None:
        new.arriving = False
        side, replaced, left_to_opponent = placement.place(self[subject].messages, new, new.asker)
        if side != new.side and new.asker is not None:
            new.side = side
            new.wanted += 1
        for old in replaced:
            new.stands_in |= old.stands_in and old.viewer is new.viewer
            self.retire(subject, old)
        if any(old.side is None and not old.viewer for old in replaced):
            self._shared_board_moved(subject, new.asker)
        for old in left_to_opponent:
            assert new.asker is not None
            old.side = 1 - new.asker
            old.wanted += 1
            self.store(subject, old)

    def _shared_board_moved(self, subject: Showable, by: int | None) -> None:
        """Moving it again and again would keep the opponent from pressing Guess."""
        visibility, turn = self[subject].visibility, subject.turn
        if turn and turn.side != by and subject.urgent and not subject.ended:
            if visibility.moved_in == turn:
                self.needs_stand_ins.announce(subject, turn.side)
            visibility.moved_in = turn


def _age(token: Token | None) -> float | None:
    return token.expires_at // _TOKEN_SAVING_SECONDS if token else None
