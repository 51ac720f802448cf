"""Challenges, the ranked queue, practice and rematches."""

import discord
from discord import app_commands

from bot.engine.computer import Level
from bot.play.refusal import Refused
from bot.store.records import Invite, Table, Terms
from bot.ui.components import Action
from bot.ui.reply import Reply
from bot.ui.strings import translated
from cogs.base import Feature, action, choices, command, language_option


class Duels(Feature):
    async def cog_load(self) -> None:
        await super().cog_load()
        entry = app_commands.ContextMenu(
            name=translated("menu-challenge"), callback=self._from_menu
        )
        self.app.tree.add_command(entry)

    async def _from_menu(self, interaction: discord.Interaction, user: discord.User) -> None:
        await self.app.answer(interaction, self.duel, friend=user)

    @command("duel")
    @language_option
    async def duel(
        self,
        reply: Reply,
        friend: discord.User | None = None,
        ranked: bool = False,
        language: str | None = None,
    ) -> None:
        if live := self.play.roster.duels.get(reply.user_id):
            await self.stage.post(reply, live)
            if friend and not friend.bot and live.side_of(friend.id) is None:
                await reply.say("finish-this-duel")
        elif friend and friend == reply.interaction.client.user:
            await self.practice(reply, language=language)
            if ranked:
                await reply.say("practice-not-ranked")
        else:
            if friend:
                _require_reachable(reply, friend)
            host, guest = await self.caller(reply), await self.player(friend) if friend else None
            sent = await self.play.challenges.send(host, guest, reply.place, ranked, language)
            await self._post(reply, sent)

    @command("transwordle ranked")
    @language_option
    async def ranked(self, reply: Reply, language: str | None = None) -> None:
        ticket = await self.play.queue.join(await self.caller(reply), reply.place, language)
        await self._post(reply, ticket)
        self.play.queue.seek(ticket)

    @command("transwordle practice")
    @language_option
    @app_commands.choices(level=choices("level", Level))
    async def practice(
        self, reply: Reply, level: str = Level.MEDIUM.value, language: str | None = None
    ) -> None:
        player = await self.caller(reply)
        live = self.play.roster.duels.get(player.id)
        table = await self.play.duels.practice(player, reply.place, Level(level), language)
        await self.stage.post(reply, table)
        if table is live:
            await reply.say("practice-unfinished")

    @action(Action.ACCEPT)
    async def accept(self, reply: Reply, host_id: str, invite_id: str) -> None:
        player, invite = await self.caller(reply), self._invite(host_id, invite_id)
        if invite.terms is Terms.QUEUE:
            taken = await self.play.queue.take(invite, player, reply.place)
        else:
            taken = await self.play.challenges.accept(invite, player, reply.place)
        if isinstance(taken, Table):
            await self.stage.update(reply, taken)
        else:
            await self._post(reply, taken)

    @action(Action.DECLINE)
    async def decline(self, reply: Reply, host_id: str, invite_id: str) -> None:
        invite = self._invite(host_id, invite_id)
        await self.play.challenges.decline(invite, reply.user_id)
        await self.stage.update(reply, invite)

    @action(Action.WITHDRAW)
    async def withdraw(self, reply: Reply, host_id: str, invite_id: str) -> None:
        invite = self._own_invite(reply, host_id, invite_id)
        await self.play.lobby.withdraw(invite)
        await self.stage.update(reply, invite)

    @action(Action.READY)
    async def ready(self, reply: Reply, host_id: str, invite_id: str) -> None:
        ticket = self._own_invite(reply, host_id, invite_id)
        self.play.queue.confirm(ticket)
        await self.stage.update(reply, ticket)

    @action(Action.REMATCH)
    async def rematch(self, reply: Reply, game_id: str) -> None:
        old = await self.table(game_id)
        new = await self.play.duels.rematch(old, reply.user_id, reply.place)
        if new is None:
            await self.stage.update(reply, old)
        else:
            self.stage.follow_on(old, new)
            await self.stage.post(reply, new)

    async def _post(self, reply: Reply, subject: Invite | Table) -> None:
        if not await self.stage.post(reply, subject) and isinstance(subject, Invite):
            await self.play.lobby.withdraw(
                subject
            )  # nobody can see it, so it must not tie anyone up

    def _invite(self, host_id: str, invite_id: str) -> Invite:
        return self.play.lobby.get(int(host_id), int(invite_id))

    def _own_invite(self, reply: Reply, host_id: str, invite_id: str) -> Invite:
        invite = self._invite(host_id, invite_id)
        if invite.host.id != reply.user_id:
            raise Refused("invite-not-yours", name=invite.host)
        return invite


def _require_reachable(reply: Reply, friend: discord.abc.User) -> None:
    if friend.bot:
        raise Refused("challenge-bot")
    if reply.place.guild_id and reply.bot_present:
        member = friend if isinstance(friend, discord.Member) else None
        permissions = member.resolved_permissions if member else None
        if member is None or (permissions is not None and not permissions.view_channel):
            raise Refused("they-cannot-see")
