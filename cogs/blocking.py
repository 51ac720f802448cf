"""Lets a player block another from a challenge, and undo that."""

from bot.client import Transwordle
from bot.cog import Cog, action
from bot.core.refusal import Refused
from bot.ui import actions
from bot.ui.interaction.reply import Reply
from bot.ui.views.wording import name_or_mention


class BlockingCog(Cog):
    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.sanctions, self.challenges = bot.core.sanctions, bot.features.duels.challenges

    @action(actions.Block)
    async def block(self, reply: Reply, block: actions.Block) -> None:
        if reply.user_id != block.guest_id or block.host_id == block.guest_id:
            raise Refused("block-not-yours")
        host = await self.bot.core.players.stored(block.host_id)
        await self.challenges.block(await self.caller(reply), host)
        await reply.say("block-done", name=name_or_mention(host.id, host.name))

    @action(actions.Unblock)
    async def unblock(self, reply: Reply, _: actions.Unblock) -> None:
        await self.sanctions.lift_by_id(reply.user_id, reply.chosen_number or 0)
        await reply.say("unblock-done")


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(BlockingCog(bot))
