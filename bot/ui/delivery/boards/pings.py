"""Mentions players beside a board. That takes a new message, since an edit notifies nobody."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.core.showable import Ping, Showable
from bot.runtime.scheduler import Scheduler
from bot.ui.delivery.boards.display import Display
from bot.ui.delivery.boards.live_message import LiveMessage, SentPing
from bot.ui.delivery.transport.routes import Routes
from bot.ui.failures import Failure
from bot.ui.interaction.reply import pinging
from bot.ui.text.markup import mention, role_mention
from bot.ui.text.strings import strings_for

_RETRY_SECONDS, _MOST_TRIES = 5, 6


@dataclass
class Pings:
    """A ping matters for seconds, so unlike a notice it is not stored."""

    scheduler: Scheduler
    routes: Routes

    def send_owed(
        self, subject: Showable, display: Display, message: LiveMessage, on_sent: Callable[[], None]
    ) -> None:
        """Send the subject's ping beside a current message, to its readers who have not had it."""
        ping = subject.ping
        if ping is None or message.address.private:
            return
        if display.pinged is None or display.pinged[0] is not ping:
            display.pinged = (ping, set())
        done = display.pinged[1]
        ids = [id_ for id_ in (*(p.id for p in ping.players), ping.role_id) if id_]
        if here := [id_ for id_ in ids if id_ not in done and message.serves(subject.side_of(id_))]:
            done.update(here)
            self.scheduler.spawn(self._send(subject, display, message, ping, here, on_sent, 1))

    def delete_spent(self, subject: Showable | None, message: LiveMessage) -> None:
        """Delete the message's pings that are no longer needed, or all if it has no subject now."""
        for ping in message.pings:
            if subject is None or _is_spent(ping, subject):
                message.pings = tuple(other for other in message.pings if other is not ping)
                self.scheduler.spawn(self.routes.delete(message.address, ping.posted))

    async def _send(
        self,
        subject: Showable,
        display: Display,
        message: LiveMessage,
        ping: Ping,
        ids: list[int],
        on_sent: Callable[[], None],
        try_number: int,
    ) -> None:
        if try_number > 1 and (subject.ping is not ping or message not in display.messages):
            return
        # A player needs it until their own turn is over, however quick the opponent is.
        last_turn = max(map(subject.next_turn_of, ids))
        t = strings_for(subject.language, message.address.readers_language)
        mentions = [role_mention(id_) if id_ == ping.role_id else mention(id_) for id_ in ids]
        text = t(f"ping-{ping.reason}", players=" ".join(mentions), link=message.address.link)
        posted = await self.routes.post(
            message.address,
            display.senders_beside(message.address),
            keep=1,
            content=text,
            allowed_mentions=pinging(*(n for n in ids if n != ping.role_id), role_id=ping.role_id),
        )
        if not isinstance(posted, Failure):
            message.pings += (SentPing(posted, last_turn, ping),)
            on_sent()
        elif posted is Failure.TRANSIENT and try_number < _MOST_TRIES:
            again = partial(self._send, subject, display, message, ping, ids, on_sent)
            self.scheduler.after(_RETRY_SECONDS, again, try_number + 1)


def _is_spent(sent: SentPing, subject: Showable) -> bool:
    if subject.ended and sent.ping is None:
        return subject.final
    if subject.turn is None or subject.ended:
        return subject.ping is None or subject.ping is not sent.ping
    return subject.turn.number > sent.last_turn
