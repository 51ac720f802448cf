"""Showing refusals. A person has at most one, so that they do not pile up under the board."""

from collections import OrderedDict
from contextlib import suppress
from dataclasses import dataclass, field

from bot.play.refusal import Refused
from bot.runtime.scheduler import Scheduler
from bot.store.records import Token
from bot.ui.delivery.live_message import Posted
from bot.ui.delivery.routes import Routes
from bot.ui.interaction.reply import Reply
from bot.ui.trouble import DISCORD_ERRORS
from bot.ui.views.refusals import refusal_card


@dataclass
class Refusals:
    scheduler: Scheduler
    routes: Routes
    # By person, the oldest first. Once its token has expired, nothing can remove one.
    _shown: OrderedDict[int, tuple[int, Token]] = field(default_factory=OrderedDict)

    async def show(self, reply: Reply, refusal: Refused) -> None:
        view = refusal_card(reply.t, reply.words(refusal.reason, **refusal.details), refusal)
        shown = None
        if reply.answers_a_refusal and (clicked := reply.interaction.message):
            with suppress(*DISCORD_ERRORS):  # it has been replaced meanwhile
                shown = (clicked.id, await reply.update(view))
        if shown is None:
            sent = await reply.send(view=view, private=True)
            shown = (sent.message_id or 0, sent.token)
        self.clear(reply)
        self._shown[reply.user_id] = shown
        while self._shown and next(iter(self._shown.values()))[1].expires_at < self.scheduler.now():
            self._shown.popitem(last=False)

    def clear(self, reply: Reply) -> None:
        """Remove the person's last refusal, unless this reply has put something in its place."""
        if last := self._shown.pop(reply.user_id, None):
            clicked = reply.interaction.message
            if not (reply.answers_a_refusal and clicked and clicked.id == last[0]):
                self.scheduler.spawn(self.routes.delete_private(Posted(*last)))
