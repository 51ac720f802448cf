"""Keeps track of messages: which there are, what each has shown, and their stored rows."""

import asyncio
from dataclasses import dataclass, field
from functools import partial
from weakref import WeakKeyDictionary, WeakValueDictionary

from bot.core.events import Events
from bot.core.housekeeping import Housekeeping
from bot.core.match import Match
from bot.core.players import PlayerDirectory
from bot.core.showable import Showable
from bot.runtime.scheduler import Scheduler
from bot.runtime.signal import Signal
from bot.store import messages, senders
from bot.store.database import Database
from bot.store.records import SenderRow, Shown, Token
from bot.ui.delivery.boards import placement
from bot.ui.delivery.boards.display import Display
from bot.ui.delivery.boards.live_message import Frame, LiveMessage
from bot.ui.delivery.boards.pings import Pings
from bot.ui.delivery.transport.address import Posted, Sender
from bot.ui.delivery.transport.routes import Routes
from bot.ui.failures import Failure
from bot.ui.text.strings import strings
from bot.ui.views.copy_card import copy_card
from bot.ui.views.renderer import Card, Renderer

_TOKEN_SAVING_SECONDS = 300  # a stored token may be this much older than the newest


@dataclass
class Displays:
    db: Database
    scheduler: Scheduler
    events: Events
    players: PlayerDirectory
    housekeeping: Housekeeping
    renderer: Renderer
    routes: Routes
    pings: Pings
    needs_fallbacks: Signal[Showable, int | None] = field(default_factory=Signal)  # for a side
    _by_subject: WeakKeyDictionary[Showable, Display] = field(default_factory=WeakKeyDictionary)
    _old_boards: WeakValueDictionary[int, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    def __post_init__(self) -> None:
        self.events.changed.listen(self.outdate)
        self.events.seat_erased.listen(self._forget_side)
        self.events.player_erased.listen(self._forget_player)

    def __getitem__(self, subject: Showable) -> Display:
        display = self._by_subject.get(subject)
        if display is None:
            stored = subject.stored or Shown()
            display = Display(list(map(LiveMessage.from_row, stored.messages)))
            display.senders = {id_: Sender(row) for id_, row in stored.senders.items()}
            for message in display.messages:
                if message.copy:
                    message.copy.viewer = self.players.canonical(message.copy.viewer)
            self._by_subject[subject], subject.stored = display, None
        return display

    def owner(self, subject: Showable, message: LiveMessage) -> Showable:
        """Return what the message shows now: `subject`, or the duel that it has been handed to.

        An invite's message can become a board while a call for it is under way.
        """
        successor = self[subject].successor
        return successor if successor and message in self[successor].messages else subject

    def outdate(self, subject: Showable) -> None:
        for message in self[subject].messages:
            message.outdate()

    def note_sender(self, subject: Showable, player_id: int, row: SenderRow) -> Sender:
        """Keep a player's newest token. Store it too, if it is much newer or from elsewhere."""
        subject = self[subject].successor or subject
        known = self[subject].senders
        last, known[player_id] = known.pop(player_id, None), Sender(row)
        if last is None or (last.row[1:], _age(last.row.token)) != (row[1:], _age(row.token)):
            self.db.write_later(senders.save, subject.id, player_id, row)
        return known[player_id]

    def reader_id(self, subject: Showable, message: LiveMessage) -> int | None:
        """Return who alone can see a private message, or None for a public one."""
        if not message.address.private:
            return None
        readers = [message.copy.viewer] if message.copy else subject.players_at(message.side)
        return readers[0].id if readers else None

    def draw(self, subject: Showable, message: LiveMessage, token: Token | None = None) -> Frame:
        """Render what the message should show now.

        `token` is that of the interaction which is about to show it, if one is.
        """
        copy, guild_id = message.copy, message.address.guild_id
        if copy and isinstance(subject, Match):
            t, token = strings(copy.language or subject.language), token or message.address.token
            board = self.renderer.board(subject, t, guild_id, copy.viewer)
            board.for_spectator = message.side is None
            until = token.expires_at if token and not copy.is_fallback else None
            card = Card(copy_card(board, message.side, copy.last_row, until, copy.is_fallback))
        else:
            language = message.address.readers_language
            card = self.renderer.card(subject, message.side, guild_id, language)
        return Frame(card, message.edits.wanted, subject.turn, subject.final)

    def arrived(self, subject: Showable, message: LiveMessage, frame: Frame) -> None:
        """Note that Discord has taken a frame, and do what waited for it."""
        subject, now = self.owner(subject, message), self.scheduler.monotonic()
        display, turn = self[subject], frame.turn
        message.edits.note_shown(frame, is_current_turn=turn == subject.turn, now=now)
        display.note_call_ended()
        if message not in display.messages:
            return
        if message.arriving:
            self._replace_older_messages(subject, message)
        to_the_mover = turn is not None and message.serves(turn.side)
        visibility = display.visibility
        if turn and to_the_mover:
            visibility.note_shown(turn, now)
        if visibility.told:
            visibility.told = frozenset(s for s in visibility.told if not message.serves(s))
        self.tidy(subject, message)
        if not message.outdated:
            self.pings.send_owed(subject, display, message, partial(self.tidy, subject, message))
            if to_the_mover and isinstance(subject, Match):
                self.events.turn_shown.announce(subject)

    def tidy(self, subject: Showable, message: LiveMessage) -> None:
        """Delete the message's pings that are no longer needed, and store what is left."""
        subject = self.owner(subject, message)
        if message in self[subject].messages:
            self.pings.delete_spent(subject, message)
            self.store(subject, message)
        else:
            self.pings.delete_spent(None, message)

    def failed(
        self, subject: Showable, message: LiveMessage, failure: Failure, for_good: bool
    ) -> None:
        """Note that an edit did not arrive. With `for_good`, it will not be tried again."""
        subject = self.owner(subject, message)
        display = self[subject]
        message.edits.note_failed(failure)
        _note_off_show(display, message)
        display.note_call_ended()
        if (message.lost or for_good) and message in display.messages and not message.arriving:
            self.store(subject, message, given_up=True)

    def went_missing(self, subject: Showable, message: LiveMessage) -> None:
        """Note that a timed game's board is deleted or shut off, and have fallback copies sent."""
        if not subject.urgent or subject.ended or not message.is_posted or message.copy:
            return
        display = self[subject]
        display.visibility.ever_lost |= {message.side}
        if not message.address.private:
            _note_off_show(display, message)
            self.needs_fallbacks.announce(subject, message.side)

    def store(self, subject: Showable, message: LiveMessage, given_up: bool = False) -> None:
        """Save the message's row if it has changed, and mark it settled once it needs no edits."""
        done = given_up or message.lost or (message.edits.shows_end and not message.outdated)
        if not subject.final:
            message.settled_at = None
        elif done and message.settled_at is None:
            message.settled_at = self.scheduler.now()
            self.housekeeping.note_activity()
        row = message.to_row(subject.id)
        if (state := (row._replace(token=None), _age(row.token))) != message.stored:
            message.stored = state
            self.db.write_later(messages.save, row)

    def release(self, subject: Showable, message: LiveMessage) -> None:
        """Forget a message that is to show something else."""
        self[subject].messages.remove(message)
        self.db.write_later(messages.remove, message.id)

    def retire(self, subject: Showable, message: LiveMessage) -> None:
        """Forget a message, and delete it from Discord."""
        self.release(subject, message)
        if message.address.message_id:
            self._old_boards[message.address.message_id] = message.edits.lock
        self.pings.delete_spent(None, message)
        self._delete(subject, message)

    def lock_for_old_board(self, message_id: int) -> asyncio.Lock:
        """Return the lock that keeps edits in order on a message that is no longer tracked."""
        return self._old_boards.setdefault(message_id, asyncio.Lock())

    def delete_if_retired(self, subject: Showable, message: LiveMessage) -> None:
        """Delete a newly posted message if it was replaced before its id was known."""
        if message not in self[self.owner(subject, message)].messages:
            self._delete(subject, message)

    def _delete(self, subject: Showable, message: LiveMessage) -> None:
        address = message.address

        async def delete(posted: Posted) -> None:
            async with message.edits.lock:  # an edit that came after it would find it gone
                gone_before = await self.routes.delete(address, posted) is Failure.MESSAGE_GONE
            if gone_before:
                self.went_missing(subject, message)

        if address.message_id and not message.lost:
            self.scheduler.spawn(delete(Posted(address.message_id, address.token)))

    def _forget_side(self, match: Match, side: int) -> None:
        """Stop tracking a deleted player's boards, except one that has yet to show the end."""
        display = self[match]
        display.messages = [
            message
            for message in display.messages
            if message.side != side
            or message.copy
            or match.seat_at(side)
            or (match.ended and message.settled_at is None)
        ]

    def _forget_player(self, player_id: int) -> None:
        for subject, display in list(self._by_subject.items()):
            display.senders.pop(player_id, None)
            if copy := display.copy_of(player_id):
                self.retire(subject, copy)

    def _replace_older_messages(self, subject: Showable, new: LiveMessage) -> None:
        """Let a message that has arrived take the place of the asker's earlier ones."""
        new.arriving = False
        side, replaced, left_to_opponent = placement.place(subject, self[subject].messages, new)
        if side != new.side and new.asked_by is not None:
            new.side = side
            new.outdate()
        for old in replaced:
            if new.copy and old.is_fallback and old.is_copy_for(new.copy.viewer.id):
                new.copy.is_fallback = True
            self.retire(subject, old)
        if any(old.side is None and not old.copy for old in replaced):
            self._shared_board_moved(subject, new.asked_by)
        for old in left_to_opponent:
            assert new.asked_by is not None
            old.side = 1 - new.asked_by
            old.outdate()
            self.store(subject, old)

    def _shared_board_moved(self, subject: Showable, by: int | None) -> None:
        """Have the mover sent a fallback copy if someone else moves the board twice in their turn.

        Moving it again and again would keep them from pressing Guess.
        """
        visibility, turn = self[subject].visibility, subject.turn
        if turn and turn.side != by and subject.urgent and not subject.ended:
            if visibility.moved_in == turn:
                self.needs_fallbacks.announce(subject, turn.side)
            visibility.moved_in = turn


def _note_off_show(display: Display, message: LiveMessage) -> None:
    """Note a break in what the side to move can see, unless a fallback copy covers it."""
    turn = display.visibility.turn
    if turn and message.serves(turn.side) and message.is_posted:
        covered = any(
            other.is_posted
            and not other.edits.failure
            and (other.is_fallback or message.is_fallback)
            for other in display.serving(turn.side)
            if other is not message
        )
        if not covered:
            display.visibility.unbroken_since = None


def _age(token: Token | None) -> float | None:
    """Return a number that is the same for tokens of about the same age."""
    return token.expires_at // _TOKEN_SAVING_SECONDS if token else None
