"""Keeping track of messages: which there are, what each has shown, and their stored rows."""

from dataclasses import dataclass, field
from functools import partial
from weakref import WeakKeyDictionary

from bot.play.games.match import Match
from bot.play.services import Services
from bot.play.showable import Showable
from bot.runtime.signal import Signal
from bot.store import messages
from bot.store.records import Token
from bot.ui.delivery import placement
from bot.ui.delivery.live_message import Display, Frame, LiveMessage, Posted, Sender, TurnShown
from bot.ui.delivery.pings import Pings
from bot.ui.delivery.routes import Routes
from bot.ui.interaction.reply import TOKEN_SECONDS
from bot.ui.text.strings import strings
from bot.ui.trouble import Trouble
from bot.ui.views.copy_card import copy_card
from bot.ui.views.renderer import Renderer

_JUST_NOW_SECONDS = 5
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
            for message in display.messages:
                message.viewer = message.viewer and self.services.players.the_one(message.viewer)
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
        self._tidy(subject, message)
        if not message.outdated:
            self.pings.send_owed(subject, display, message, partial(self._tidy, subject, message))
            if to_the_mover and isinstance(subject, Match):
                self.services.clock.board_shown(subject)

    def _tidy(self, subject: Showable, message: LiveMessage) -> None:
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
        if not subject.urgent or subject.ended or message.message_id is None or message.private:
            return
        display = self[subject]
        self._off_show(display, message)
        self._send_stand_ins(subject, message.side)

    def _send_stand_ins(self, subject: Showable, side: int | None) -> None:
        display = self[subject]
        for player in subject.players_at(side):
            copy, sender = display.copy_of(player.id), display.senders.get(player.id)
            if copy and not copy.lost and (copy.stands_in or self._just_seen(copy)):
                copy.stands_in = True
            elif sender:
                if copy:  # it may have been dismissed long ago
                    self.retire(subject, copy)
                where = (sender.guild_id, sender.channel_id, None, True, sender.bot_present)
                copy = LiveMessage(self.services.ids.new(), subject.side_of(player.id), *where)
                copy.viewer, copy.language, copy.stands_in = player, sender.language, True
                copy.wanted += 1
                display.messages.append(copy)
        self.needs_update.announce(subject)

    def _just_seen(self, copy: LiveMessage) -> bool:
        fresh_until = self.services.scheduler.now() + TOKEN_SECONDS - _JUST_NOW_SECONDS
        return copy.arriving or bool(copy.token and copy.token.expires_at > fresh_until)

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
        row = message.row(subject.id)
        if (state := row._replace(token=None), token_age) != message.stored:
            message.stored = (state, token_age)
            self.services.db.write_later(messages.save, row)

    def retire(self, subject: Showable, message: LiveMessage) -> None:
        """Forget a message, and take it off Discord."""
        self[subject].messages.remove(message)
        self.services.db.write_later(messages.remove, message.id)
        self.pings.clear(None, message)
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
        display, turn = self[subject], subject.turn
        if turn and turn.side != by and subject.urgent and not subject.ended:
            if display.moved_in == turn:
                self._send_stand_ins(subject, turn.side)
            display.moved_in = turn
