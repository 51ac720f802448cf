"""Shows refusals. A person has at most one, so that they do not pile up under the board."""

from contextlib import suppress

from cachetools import TTLCache

from bot.core.refusal import Refused
from bot.runtime.scheduler import Scheduler
from bot.ui.delivery.transport.address import Posted
from bot.ui.delivery.transport.routes import Routes
from bot.ui.failures import DISCORD_ERRORS
from bot.ui.interaction.reply import TOKEN_SECONDS, Reply

_MOST_REMEMBERED = 100_000  # people


class Refusals:
    def __init__(self, scheduler: Scheduler, routes: Routes) -> None:
        self._scheduler, self._routes = scheduler, routes
        # By person. One is forgotten when its token expires, since nothing can delete it then.
        self._shown: TTLCache[int, Posted] = TTLCache(
            _MOST_REMEMBERED, TOKEN_SECONDS, scheduler.monotonic
        )

    async def show(self, reply: Reply, refusal: Refused) -> None:
        """Answer with a private refusal, in place of the person's last."""
        view = reply.refusal_card(refusal)
        shown = None
        if reply.answers_a_refusal and (clicked := reply.interaction.message):
            with suppress(*DISCORD_ERRORS):  # it has been replaced meanwhile
                shown = Posted(clicked.id, await reply.update(view))
        if shown is None:
            sent = await reply.send(view=view, private=True)
            shown = Posted(sent.message_id or 0, sent.token)
        self.clear(reply)
        self._shown[reply.user_id] = shown

    def clear(self, reply: Reply) -> None:
        """Delete the person's last refusal, unless this reply is putting something in its place."""
        if last := self._shown.pop(reply.user_id, None):
            clicked = reply.interaction.message
            if not (reply.answers_a_refusal and clicked and clicked.id == last.message_id):
                self._scheduler.spawn(self._routes.delete_private(last))
