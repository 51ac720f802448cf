"""Mentioning a player beside a board. An edit notifies nobody, so that takes a message."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.play.showable import Ping, Showable
from bot.runtime.scheduler import Scheduler
from bot.ui.delivery.live_message import Display, LiveMessage, SentPing
from bot.ui.delivery.routes import Routes
from bot.ui.interaction.reply import pinging
from bot.ui.text.markup import mention, message_link, role_mention
from bot.ui.text.strings import strings
from bot.ui.trouble import Trouble


@dataclass
class Pings:
    scheduler: Scheduler
    routes: Routes

    def send_owed(
        self, subject: Showable, display: Display, message: LiveMessage, sent: Callable[[], None]
    ) -> None:
        """The message has just become current. `sent` is called when a ping stands beside it."""
        ping = subject.ping
        if ping is None or message.private:
            return
        if display.pinged is None or display.pinged[0] is not ping:
            display.pinged = (ping, set())
        done = display.pinged[1]
        ids = [id_ for id_ in (*(p.id for p in ping.players), ping.role_id) if id_]
        if here := [id_ for id_ in ids if id_ not in done and message.serves(subject.side_of(id_))]:
            done.update(here)
            self.scheduler.spawn(self._send(subject, display, message, ping, here, sent))

    def clear(self, subject: Showable | None, message: LiveMessage) -> None:
        """Remove the pings that have served, or all of them if the message shows nothing now."""
        for ping in message.pings:
            if subject is None or _has_served(ping, subject):
                message.pings = tuple(other for other in message.pings if other is not ping)
                self.scheduler.spawn(self.routes.delete(message, ping.posted))

    async def _send(
        self,
        subject: Showable,
        display: Display,
        message: LiveMessage,
        ping: Ping,
        ids: list[int],
        sent: Callable[[], None],
    ) -> None:
        # A player needs it until their own turn is over, however quick the opponent is.
        t, last_turn = strings(subject.language), max(map(subject.next_turn_of, ids))
        link = message_link(message.guild_id, message.channel_id, message.message_id)
        mentions = [role_mention(id_) if id_ == ping.role_id else mention(id_) for id_ in ids]
        text = t(f"ping-{ping.reason}", players=" ".join(mentions), link=link)
        posted = await self.routes.post(
            message,
            display.senders_beside(message),
            keep=1,
            content=text,
            allowed_mentions=pinging(*(n for n in ids if n != ping.role_id), role_id=ping.role_id),
        )
        if not isinstance(posted, Trouble):
            message.pings += (SentPing(posted, last_turn, ping),)
            sent()


def _has_served(sent: SentPing, subject: Showable) -> bool:
    if subject.turn is None or subject.ended:
        return subject.ping is None or subject.ping is not sent.ping
    return subject.turn.number > sent.last_turn
