"""Handles Notify me, which pings a player when someone is looking for an opponent."""

from bot.client import Transwordle
from bot.cog import Cog, action
from bot.features.duels.pairing.lookouts import PLAYER_REST_SECONDS
from bot.ui.actions import StartLookout, StopLookout
from bot.ui.interaction.reply import Reply
from bot.ui.text.markup import clock
from bot.ui.views.components import button, card, note


class LookoutsCog(Cog):
    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.lookouts = bot.features.duels.lookouts

    @action(StartLookout)
    async def start(self, reply: Reply, _: StartLookout) -> None:
        t, until = reply.t, await self.lookouts.start(reply.user_id, reply.place)
        text = t("lookout-started", clock=clock(until), minutes=PLAYER_REST_SECONDS // 60)
        await reply.send(view=card(text, [button(t("button-stop"), StopLookout())]), private=True)

    @action(StopLookout)
    async def stop(self, reply: Reply, _: StopLookout) -> None:
        await self.lookouts.stop(reply.user_id, reply.place)
        await reply.update(note(reply.t("lookout-stopped")))


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(LookoutsCog(bot))
