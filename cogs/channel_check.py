"""Handles Check this channel, in the admin's panel."""

import logging

from discord import ChannelType

from bot.client import Transwordle
from bot.cog import Cog, action, require_server_manager
from bot.core.refusal import Refused
from bot.ui import actions
from bot.ui.delivery.channel_check import ChannelCheck
from bot.ui.interaction.reply import Reply
from bot.ui.views import check_report
from bot.ui.views.duels.samples import Samples

log = logging.getLogger(__name__)


class ChannelCheckCog(Cog):
    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self._checking: set[int] = set()  # servers

    @action(actions.CheckChannel)
    async def check(self, reply: Reply, _: actions.CheckChannel) -> None:
        if (guild_id := require_server_manager(reply)) in self._checking:
            raise Refused("check-running")
        self._checking.add(guild_id)
        try:
            await self._check(reply)
        finally:
            self._checking.remove(guild_id)

    async def _check(self, reply: Reply) -> None:
        scheduler = self.bot.scheduler
        samples = Samples(self.renderer, self.bot.features.duels.friendly, reply.t, scheduler.now())
        check = ChannelCheck(scheduler, self.bot.gateway_probe, reply)
        await check.run(samples)
        kinds = {kind.value: kind.name for kind in ChannelType}
        kind = kinds.get(reply.interaction.channel_type or 0, "unknown")
        facts = check_report.facts(check.findings, kind, samples.has_tiles)
        log.info("A channel was checked:\n%s", facts)  # in case no route can carry the report
        await check.hand_in(check_report.report(reply.t, check.findings, facts))


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(ChannelCheckCog(bot))
