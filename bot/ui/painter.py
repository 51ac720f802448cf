"""Keeping screens current: the newest state wins, and edits to a message go one at a time."""

import asyncio
from typing import NamedTuple

from discord import AllowedMentions, ui

from bot.play.context import Unseen
from bot.play.service import Play
from bot.store import screens
from bot.store.records import Invite, Ping, Player, Screen, Subject, Table
from bot.ui.board import Board
from bot.ui.courier import Courier
from bot.ui.grid import Look
from bot.ui.invite_cards import invite_card
from bot.ui.markup import mention, message_link
from bot.ui.pulse import Pulse
from bot.ui.reply import pinging
from bot.ui.strings import Strings, strings
from bot.ui.tiles import Tiles
from bot.ui.trouble import Trouble

_CHECK_SECONDS = 10
_RETRIES = 12
_LONGEST_RETRY_SECONDS = 120
_TOKEN_SAVING_SECONDS = 300  # a stored token may be this much older than the newest


class Frame(NamedTuple):
    """A subject as it was at one moment."""

    view: ui.LayoutView
    revision: int
    turn: int
    ended: bool


class Painter:
    def __init__(self, play: Play, tiles: Tiles, courier: Courier, pulse: Pulse) -> None:
        self._context = play.context
        self._clock = play.tables.clock
        self._tiles = tiles
        self._courier = courier
        self._pulse = pulse

    def board(self, table: Table, t: Strings, guild_id: int | None, *readers: Player) -> Board:
        language = table.game.words.language
        look = Look.of(self._tiles, language, *(reader.preferences for reader in readers))
        return Board(table, t, look, guild_id, self._context.now())

    def frame(self, subject: Subject, screen: Screen) -> Frame:
        if isinstance(subject, Invite):
            return Frame(invite_card(subject), subject.revision, -1, bool(subject.closure))
        assert isinstance(subject, Table)
        game = subject.game
        readers = [s.player for n, s in enumerate(subject.seats) if s.player and screen.serves(n)]
        board = self.board(subject, strings(game.words.language), screen.guild_id, *readers)
        return Frame(board.message(), subject.revision, game.turn, bool(game.outcome))

    def repaint(self, subject: Subject) -> None:
        # These tasks start only when the caller next waits. A cog that answers with the board
        # gets to the screen first, which makes a move cost one call to Discord and not two.
        for screen in subject.screens:
            if not screen.lost:
                self._context.scheduler.spawn(self.paint(subject, screen))

    async def visible_since(self, table: Table, side: int) -> float | Unseen:
        screen = next((screen for screen in table.screens if screen.serves(side)), None)
        if screen is None:
            return Unseen.REFUSED
        # Discord does not tell us of a deleted message, so only an edit shows that it is there.
        check = self._context.scheduler.spawn(self.paint(table, screen, again=True))
        connected = await self._pulse.beats(screen.guild_id)
        await asyncio.wait([check], timeout=_CHECK_SECONDS)
        if screen not in table.screens:  # a new board has just been asked for
            return await self.visible_since(table, side)
        if not connected:
            return Unseen.DISCONNECTED
        if check.done() and screen.turn_shown:
            return screen.turn_shown[1]
        return Unseen.REFUSED if screen.lost else Unseen.DISCORD_FAILING

    async def paint(
        self, subject: Subject, screen: Screen, *, again: bool = False, repost: bool = True
    ) -> bool:
        """Returns whether the screen now shows the newest state."""
        async with screen.editing:
            if screen not in subject.screens or (screen.lost and not again):
                return False
            if screen.shown == (subject.id, subject.revision) and not again:
                return True
            frame = self.frame(subject, screen)
            trouble = await self._courier.edit(screen, frame.view)
            if trouble not in (None, Trouble.PASSING) and repost and _awaited(subject, screen):
                trouble = await self._repost(screen, frame)
            if trouble is None:
                self.shown(subject, screen, frame)
                return True
            screen.shown = screen.turn_shown = None
            screen.lost = trouble is not Trouble.PASSING
            if screen.lost:
                self._store(subject, screen, frame)
            elif screen.failures < _RETRIES:
                screen.failures += 1
                retry = self._context.now() + min(2**screen.failures, _LONGEST_RETRY_SECONDS)
                self._context.scheduler.at(retry, self.paint, subject, screen)
            return False

    async def _repost(self, screen: Screen, frame: Frame) -> Trouble | None:
        posted = await self._courier.post(
            screen, view=frame.view, allowed_mentions=AllowedMentions.none()
        )
        if isinstance(posted, Trouble):
            return posted
        screen.token, screen.message_id = posted
        screen.turn_shown = None
        return None

    def shown(self, subject: Subject, screen: Screen, frame: Frame) -> None:
        """Note that a frame has arrived, and do what was waiting for it."""
        screen.shown, screen.lost, screen.failures = (subject.id, frame.revision), False, 0
        if screen.turn_shown is None or screen.turn_shown[0] != frame.turn:
            screen.turn_shown = (frame.turn, self._context.now())
            self._take_down_ping(screen)
        self._store(subject, screen, frame)
        if frame.revision != subject.revision or screen not in subject.screens:
            return
        if subject.pings:
            self._ping(subject, screen, *subject.pings)
        if isinstance(subject, Table) and screen.serves(subject.game.to_move):
            self._clock.board_shown(subject)

    def _store(self, subject: Subject, screen: Screen, frame: Frame) -> None:
        if screen.subject_id == subject.id:  # otherwise it has just become a duel's board
            if screen not in subject.screens:
                return
            if frame.ended and screen.settled_at is None:
                screen.settled_at = self._context.now()
        token_age = screen.token and screen.token.expires_at // _TOKEN_SAVING_SECONDS
        state = (screen.subject_id, screen.side, screen.message_id, screen.settled_at, token_age)
        if state != screen.stored:
            screen.stored = state
            self._context.db.write_later(screens.save, screen)

    def retire(self, screen: Screen, *, delete: bool) -> None:
        """Forget a screen that has been replaced."""
        self._context.db.write_later(screens.remove, screen.id)
        self._take_down_ping(screen)
        if delete and screen.message_id and not screen.lost:
            self._context.scheduler.spawn(
                self._courier.delete(screen, screen.token, screen.message_id)
            )

    def _ping(self, subject: Subject, screen: Screen, why: Ping, sides: tuple[int, ...]) -> None:
        elsewhere = tuple(side for side in sides if not screen.serves(side))
        subject.pings = (why, elsewhere) if elsewhere else None
        if isinstance(subject, Invite):
            players, language = [subject.host], subject.language
        else:
            assert isinstance(subject, Table)
            here = [subject.seats[side].player for side in sides if screen.serves(side)]
            players, language = list(filter(None, here)), subject.game.words.language
        if players:
            self._context.scheduler.spawn(self._send_ping(screen, why, players, strings(language)))

    async def _send_ping(
        self, screen: Screen, why: Ping, players: list[Player], t: Strings
    ) -> None:
        # An edit notifies nobody, so a ping takes a message of its own.
        ids, turn = [player.id for player in players], screen.turn_shown
        link = message_link(screen.guild_id, screen.channel_id, screen.message_id)
        text = t(f"ping-{why}", players=" ".join(map(mention, ids)), link=link)
        posted = await self._courier.post(screen, content=text, allowed_mentions=pinging(*ids))
        if why is Ping.YOUR_TURN and not isinstance(posted, Trouble):
            self._take_down_ping(screen)
            screen.turn_ping = posted
            if screen.turn_shown != turn:
                self._take_down_ping(screen)

    def _take_down_ping(self, screen: Screen) -> None:
        if screen.turn_ping:
            self._context.scheduler.spawn(self._courier.delete(screen, *screen.turn_ping))
            screen.turn_ping = None


def _awaited(subject: Subject, screen: Screen) -> bool:
    """Whether someone is waiting on a clock for this message. A solo player just asks again."""
    if isinstance(subject, Table):
        return subject.is_duel and screen.settled_at is None
    return isinstance(subject, Invite) and subject.partner is not None
