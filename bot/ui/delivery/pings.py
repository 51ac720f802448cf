"""Mentioning a player beside a board. An edit notifies nobody, so that takes a message."""

from dataclasses import dataclass

from bot.play.showable import Ping, PingReason, Showable
from bot.runtime.scheduler import Scheduler
from bot.ui.delivery.live_message import Display, LiveMessage
from bot.ui.delivery.routes import Routes
from bot.ui.interaction.reply import pinging
from bot.ui.text.markup import mention, message_link
from bot.ui.text.strings import strings
from bot.ui.trouble import Trouble


@dataclass
class Pings:
    scheduler: Scheduler
    routes: Routes

    def follow(self, subject: Showable, display: Display, message: LiveMessage) -> None:
        """The message has just become current: send what is owed, and clear what has served."""
        ping = subject.ping
        if message.turn_ping and message.turn_ping[0] is not ping:
            self.take_down(message)
        if ping is None or message.private:
            return
        if display.pinged is None or display.pinged[0] is not ping:
            display.pinged = (ping, set())
        done = display.pinged[1]
        ids = [p.id for p in ping.players if p.id not in done]
        if here := [id_ for id_ in ids if message.serves(subject.side_of(id_))]:
            done.update(here)
            self.scheduler.spawn(self._send(subject, display, message, ping, here))

    def take_down(self, message: LiveMessage) -> None:
        if message.turn_ping:
            self.scheduler.spawn(self.routes.delete(message, message.turn_ping[1]))
            message.turn_ping = None

    async def _send(
        self, subject: Showable, display: Display, message: LiveMessage, ping: Ping, ids: list[int]
    ) -> None:
        t = strings(subject.language)
        link = message_link(message.guild_id, message.channel_id, message.message_id)
        text = t(f"ping-{ping.reason}", players=" ".join(map(mention, ids)), link=link)
        posted = await self.routes.post(
            message,
            display.senders_beside(message),
            keep=1,
            content=text,
            allowed_mentions=pinging(*ids),
        )
        if ping.reason is PingReason.YOUR_TURN and not isinstance(posted, Trouble):
            self.take_down(message)
            message.turn_ping = (ping, posted)
            if subject.ping is not ping:
                self.take_down(message)
