"""Gives and takes roles, and knows which are safe to give."""

import logging
from dataclasses import dataclass

import discord
from discord import Permissions

from bot.core.reach import Reach
from bot.core.refusal import Refused
from bot.core.roles import RoleCall, RoleObstacle
from bot.store.champions import Holder
from bot.ui.delivery.transport.server_questions import ServerQuestions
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
    reach: Reach
    servers: ServerQuestions

    async def could_give(self, guild_id: int, user_id: int, role_id: int) -> bool:
        try:
            guild = (await self.servers.fetch_own_member(guild_id)).guild
            member = await guild.fetch_member(user_id)
        except DISCORD_ERRORS:
            raise Refused(f"champion-{RoleObstacle.UNCHECKED}") from None
        role = guild.get_role(role_id)
        may_manage = role and member.guild_permissions.manage_roles and role < member.top_role
        return bool(may_manage) or member.id == guild.owner_id

    async def obstacle(self, guild_id: int, role_id: int) -> RoleObstacle | None:
        if self.reach.is_outside(guild_id):
            return RoleObstacle.UNSUITABLE
        try:
            me = await self.servers.fetch_own_member(guild_id)
            overwrites = await self.servers.fetch_overwrites(guild_id)
        except DISCORD_ERRORS as error:
            report(error, "A role could not be checked")
            return RoleObstacle.UNCHECKED
        role = me.guild.get_role(role_id)
        if role is None or role.is_default() or role.managed:
            return RoleObstacle.UNSUITABLE
        granted = role.permissions & ~me.guild.default_role.permissions
        for overwrite in overwrites:
            if int(overwrite["id"]) == role_id:
                granted |= Permissions(int(overwrite["allow"]))
        if (granted & _POWERS).value:
            return RoleObstacle.POWERFUL
        if not me.guild_permissions.manage_roles:
            return RoleObstacle.NO_PERMISSION
        return None if role < me.top_role else RoleObstacle.ABOVE_THE_BOT

    async def lacks(self, holder: Holder) -> bool | None:
        found = await self._member(holder)
        if isinstance(found, RoleCall):
            return False if found is RoleCall.DONE else None
        return found.get_role(holder.role_id) is None

    async def give(self, holder: Holder) -> RoleCall:
        if obstacle := await self.obstacle(holder.guild_id, holder.role_id):
            return RoleCall.FAILED if obstacle is RoleObstacle.UNCHECKED else RoleCall.FORBIDDEN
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
        if self.reach.is_outside(holder.guild_id):
            return RoleCall.DONE
        if not self.reach.is_online(holder.guild_id):
            return RoleCall.FAILED
        try:
            guild = (await self.servers.fetch_own_member(holder.guild_id)).guild
            return await guild.fetch_member(holder.player_id)
        except DISCORD_ERRORS as error:
            return _call_of(error)


def _call_of(error: Exception) -> RoleCall:
    if report(error, "A champion role could not be moved", logging.INFO) is Failure.TRANSIENT:
        return RoleCall.FAILED
    return RoleCall.DONE if isinstance(error, discord.NotFound) else RoleCall.FORBIDDEN
