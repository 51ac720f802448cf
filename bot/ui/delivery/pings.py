"""Mentioning a player beside a board. An edit notifies nobody, so that takes a message."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.play.showable import Ping, Showable
from bot.runtime.scheduler import Scheduler
from bot.ui.delivery.live_message import Display, LiveMessage, SentPing
from bot.ui.delivery.routes import Routes
from bot.ui.interaction.reply import pinging
from bot.ui.text.markup import mention, message_link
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
        ids = [p.id for p in ping.players if p.id not in done]
        if here := [id_ for id_ in ids if message.serves(subject.side_of(id_))]:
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
        text = t(f"ping-{ping.reason}", players=" ".join(map(mention, ids)), link=link)
        posted = await self.routes.post(
            message,
            display.senders_beside(message),
            keep=1,
            content=text,
            allowed_mentions=pinging(*ids),
        )
        if not isinstance(posted, Trouble):
            message.pings += (SentPing(posted, last_turn, ping),)
            sent()


def _has_served(sent: SentPing, subject: Showable) -> bool:
    if subject.turn is None:
        return subject.ping is None or subject.ping is not sent.ping
    return subject.ended or subject.turn.number > sent.last_turn
