"""Answering an interaction with a game or an invite, and choosing which messages show it."""

from bot.play.service import Play
from bot.store import screens
from bot.store.records import Invite, Kind, Screen, Subject, Table
from bot.ui.components import Accent, card
from bot.ui.markup import message_link
from bot.ui.painter import Painter
from bot.ui.reply import Reply, pinging
from bot.ui.trouble import DISCORD_ERRORS, Trouble, diagnose

_REFUSALS = (Trouble.REFUSED, Trouble.AUTOMOD)


class Stage:
    """Call these straight after a change, with no wait between: see `Painter.repaint`."""

    def __init__(self, play: Play, painter: Painter) -> None:
        self._context = play.context
        self._servers = play.servers
        self._painter = painter

    async def post(self, reply: Reply, subject: Subject, private: bool | None = None) -> bool:
        """Show it in a new message, in place of the player's last. Returns whether it arrived."""
        screen = self._screen_here(reply, subject, self._private(reply, subject, private))
        replaced = self._add(subject, screen)
        trouble = await self._answer(reply, subject, screen)
        if trouble in _REFUSALS and screen in subject.screens:
            # What was there still works, for the opponent at least.
            subject.screens = [s for s in subject.screens if s is not screen] + replaced
            self._painter.repaint(subject)
        else:
            for old in replaced:
                self._painter.retire(old, delete=trouble is None)
        await self._fall_back(reply, subject, screen, trouble)
        return trouble is None

    async def update(self, reply: Reply, subject: Subject) -> None:
        """Show it in the message that was clicked."""
        message = reply.interaction.message
        assert message
        await _posts_finished(subject)
        screen = _clicked(reply, subject)
        if screen is None:
            screen = self._screen_here(reply, subject, reply.on_private_message)
            screen.message_id = message.id
            if _own_screen(reply, subject):  # an older copy of the board was clicked
                await reply.update(self._painter.frame(subject, screen).view)
                return
            for old in self._add(subject, screen):
                self._painter.retire(old, delete=False)
        await self._fall_back(reply, subject, screen, await self._answer(reply, subject, screen))

    async def refresh(self, reply: Reply, table: Table, note: str | None = None) -> None:
        """Show it in the player's existing message, or in a new one if that cannot be edited.

        `note` takes the place of the private question that was just answered.
        """
        await _posts_finished(table)
        screen = _own_screen(reply, table)
        here = screen is not None and screen.channel_id == reply.place.channel_id
        in_sight = screen and (here or not screen.private)
        edited = bool(
            screen and in_sight and await self._painter.paint(table, screen, repost=False)
        )
        if note:
            await reply.update(card(note, accent=Accent.OVER))
        if not edited:
            await self.post(reply, table)
        elif screen and not here:
            link = message_link(screen.guild_id, screen.channel_id, screen.message_id)
            await reply.say("board-elsewhere", link=link)

    def catch_up(self, reply: Reply, table: Table, turn: int) -> None:
        """If a control's turn is past, its board may have missed an edit: try it again."""
        if table.game.turn == turn and not table.game.outcome:
            return
        if screen := _clicked(reply, table):
            screen.lost, screen.shown = False, None
        self._painter.repaint(table)

    def follow_on(self, old: Table, new: Table) -> None:
        """Give a rematch its boards in the channels where the last duel had them."""
        for screen in old.screens:
            where = (screen.guild_id, screen.channel_id, None, screen.private, screen.bot_present)
            new.screens.append(
                Screen(self._context.new_id(), new.id, screen.side, *where, screen.token)
            )
        self._painter.repaint(new)

    def _private(self, reply: Reply, subject: Subject, asked: bool | None) -> bool:
        if not isinstance(subject, Table):
            return False
        place = reply.place
        no_public_boards = place.forced_private or not self._servers.allows_games(place)
        if no_public_boards or subject.kind is Kind.DAILY:
            return True
        if asked is not None or subject.is_duel:
            return bool(asked)
        if subject.screens:
            return subject.screens[0].private
        return self._servers[place.guild_id].private_solo

    def _screen_here(self, reply: Reply, subject: Subject, private: bool) -> Screen:
        side = subject.side_of(reply.user_id) if isinstance(subject, Table) else None
        where = (reply.place.guild_id, reply.place.channel_id, None, private, reply.bot_present)
        return Screen(self._context.new_id(), subject.id, side, *where)

    def _add(self, subject: Subject, new: Screen) -> list[Screen]:
        """Add a screen so that each side has one, and a channel no more than one in public.

        Returns the screens that it replaces.
        """
        replaced, mine = [], new.side
        for old in subject.screens:
            if mine is None or old.serves(mine):  # moving the board wins no extra time
                new.turn_shown = new.turn_shown or old.turn_shown
            if old.channel_id == new.channel_id and not (old.private or new.private):
                replaced.append(old)
                if old.side != mine:
                    new.side = None
            elif mine is None or old.side == mine:
                replaced.append(old)
            elif old.side is None:  # the shared board is now the opponent's alone
                old.side = 1 - mine
                self._context.db.write_later(screens.save, old)
                self._context.changed(subject)
        subject.screens = [screen for screen in subject.screens if screen not in replaced] + [new]
        return replaced

    async def _answer(self, reply: Reply, subject: Subject, screen: Screen) -> Trouble | None:
        trouble = await self._respond(reply, subject, screen)
        if trouble in (None, *_REFUSALS):
            return trouble
        return None if await self._painter.paint(subject, screen) else trouble

    async def _fall_back(
        self, reply: Reply, subject: Subject, screen: Screen, trouble: Trouble | None
    ) -> None:
        if trouble not in _REFUSALS:
            return
        playing = isinstance(subject, Table) and subject.side_of(reply.user_id) is not None
        if playing and not screen.private:
            await self.post(reply, subject, private=True)
            await reply.say("board-automod" if trouble is Trouble.AUTOMOD else "board-refused")
        else:
            await reply.say("cannot-post")

    async def _respond(self, reply: Reply, subject: Subject, screen: Screen) -> Trouble | None:
        async with screen.editing:
            if screen not in subject.screens:  # replaced while we waited
                return None
            frame = self._painter.frame(subject, screen)
            try:
                if screen.message_id is not None:
                    try:
                        screen.token = await reply.update(frame.view)
                    except DISCORD_ERRORS as error:
                        if diagnose(error) is not Trouble.MESSAGE_GONE:
                            raise
                        screen.message_id = None
                if screen.message_id is None:
                    guest = subject.guest_id if isinstance(subject, Invite) else None
                    ping = {"allowed_mentions": pinging(guest)} if guest else {}
                    sent = await reply.send(private=screen.private, view=frame.view, **ping)
                    screen.message_id, screen.token, screen.private = sent
            except DISCORD_ERRORS as error:
                return diagnose(error)
            self._painter.shown(subject, screen, frame)
            return None


async def _posts_finished(subject: Subject) -> None:
    """A quick player can act on a message before we have learnt its id."""
    for unposted in [screen for screen in subject.screens if screen.message_id is None]:
        async with unposted.editing:
            pass


def _clicked(reply: Reply, subject: Subject) -> Screen | None:
    message = reply.interaction.message
    return next((s for s in subject.screens if message and s.message_id == message.id), None)


def _own_screen(reply: Reply, subject: Subject) -> Screen | None:
    """The working screen that shows the subject to this person."""
    side = subject.side_of(reply.user_id) if isinstance(subject, Table) else None
    working = [screen for screen in subject.screens if screen.message_id and not screen.lost]
    return next((screen for screen in working if side is None or screen.serves(side)), None)
