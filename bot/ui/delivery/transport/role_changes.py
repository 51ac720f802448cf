"""Gives and takes roles, and knows which are safe to give."""

import logging
from dataclasses import dataclass

import discord
from discord import Permissions

from bot.core.roles import RoleCall, RoleObstacle
from bot.store.champions import Holder
from bot.ui.failures import DISCORD_ERRORS, Failure, report

_POWERS = Permissions.elevated() | Permissions(
    manage_nicknames=True,
    manage_events=True,
    mention_everyone=True,
    view_audit_log=True,
    mute_members=True,
    deafen_members=True,
    move_members=True,
    pin_messages=True,
)


@dataclass
class RoleChanges:
    client: discord.Client

    def obstacle(self, guild_id: int, role_id: int) -> RoleObstacle | None:
        guild = self.client.get_guild(guild_id)
        role = guild.get_role(role_id) if guild else None
        if guild is None or role is None or role.is_default() or role.managed:
            return RoleObstacle.UNSUITABLE
        granted = role.permissions & ~guild.default_role.permissions
        for channel in guild.channels:
            granted |= channel.overwrites_for(role).pair()[0]
        if (granted & _POWERS).value:
            return RoleObstacle.POWERFUL
        if not guild.me.guild_permissions.manage_roles:
            return RoleObstacle.NO_PERMISSION
        return None if role < guild.me.top_role else RoleObstacle.ABOVE_THE_BOT

    async def lacks(self, holder: Holder) -> bool | None:
        found = await self._member(holder)
        if isinstance(found, RoleCall):
            return False if found is RoleCall.DONE else None
        return found.get_role(holder.role_id) is None

    async def give(self, holder: Holder) -> RoleCall:
        if self.obstacle(holder.guild_id, holder.role_id):
            return RoleCall.FORBIDDEN
        return await self._change(holder, give=True)

    async def take(self, holder: Holder) -> RoleCall:
        return await self._change(holder, give=False)

    async def _change(self, holder: Holder, *, give: bool) -> RoleCall:
        if isinstance(member := await self._member(holder), RoleCall):
            return member
        change = member.add_roles if give else member.remove_roles
        try:
            await change(discord.Object(holder.role_id), reason="Transwordle's champion role")
        except DISCORD_ERRORS as error:
            return _call_of(error)
        return RoleCall.DONE

    async def _member(self, holder: Holder) -> discord.Member | RoleCall:
        guild = self.client.get_guild(holder.guild_id)
        if guild is None or guild.unavailable:
            has_left = guild is None and self.client.is_ready()
            return RoleCall.DONE if has_left else RoleCall.FAILED
        try:
            return await guild.fetch_member(holder.player_id)
        except DISCORD_ERRORS as error:
            return _call_of(error)


def _call_of(error: Exception) -> RoleCall:
    if report(error, "A champion role could not be moved", logging.INFO) is Failure.TRANSIENT:
        return RoleCall.FAILED
    return RoleCall.DONE if isinstance(error, discord.NotFound) else RoleCall.FORBIDDEN
