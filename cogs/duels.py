"""Handles duels between people: challenges, the ranked queue and rematches."""

import discord
from discord import AppCommandType, app_commands

from bot.client import Transwordle
from bot.cog import LANGUAGES, Cog, action, choices, command, language_option
from bot.core.match import Match
from bot.core.refusal import Refused
from bot.engine.computer import Level
from bot.features.duels.arranged import ArrangedDuel
from bot.features.duels.duel import Duel
from bot.features.duels.friendly import FriendlyMode, RelaxedMode
from bot.features.duels.pairing.invite import Closure, Invite, Terms, Wish
from bot.features.duels.practice import PracticeDuel, PracticeMode
from bot.features.duels.ranked import RankedMode
from bot.features.duels.slow import SlowMode
from bot.ui.actions import (
    Accept,
    Decline,
    Draw,
    InviteAction,
    Ready,
    Rematch,
    StartDuel,
    StartRanked,
    Withdraw,
)
from bot.ui.interaction.reply import Reply
from bot.ui.text.strings import translated
from bot.ui.views.duels.invite_cards import invite_card
from bot.ui.views.duels.practice import PracticeBoard
from bot.ui.views.duels.ranked import RankedBoard
from bot.ui.views.duels.series import ArrangedBoard
from bot.ui.views.duels.slow import SlowBoard
from cogs.languages import offer_own_language

_CLOCKS = {"standard": Terms.FRIENDLY, "2m": Terms.RELAXED, "1d": Terms.SLOW}
_ANY = "any"


class DuelsCog(Cog):
    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.duels, self.activities = bot.features.duels, bot.core.activities
        self.renderer.add_board(FriendlyMode.kind, ArrangedBoard)
        self.renderer.add_board(RankedMode.kind, RankedBoard)
        self.renderer.add_board(RelaxedMode.kind, ArrangedBoard)
        self.renderer.add_board(SlowMode.kind, SlowBoard)
        self.renderer.add_board(PracticeMode.kind, PracticeBoard)
        self.renderer.add_card(Invite, invite_card)
        self.menu = app_commands.ContextMenu(
            name=translated("menu-challenge"), callback=self._from_menu
        )

    async def cog_load(self) -> None:
        await super().cog_load()
        self.bot.tree.add_command(self.menu)

    async def cog_unload(self) -> None:
        self.bot.tree.remove_command(self.menu.name, type=AppCommandType.user)
        await super().cog_unload()

    async def _from_menu(self, interaction: discord.Interaction, user: discord.User) -> None:
        await self.bot.dispatcher.answer(interaction, self.duel, friend=user)

    @command("duel")
    @language_option
    @app_commands.choices(clock=choices("clock", _CLOCKS))
    @app_commands.choices(best_of=[app_commands.Choice(name=str(n), value=n) for n in (1, 3, 5)])
    async def duel(
        self,
        reply: Reply,
        friend: discord.User | None = None,
        ranked: bool = False,
        language: str | None = None,
        clock: str = "standard",
        best_of: int = 1,
    ) -> None:
        terms = _CLOCKS[clock]
        playing = [] if terms is Terms.SLOW else self.activities.of(reply.user_id, Duel)
        # Practice gives way to a challenge, unless its player has been told to fetch it like this.
        wanted = (d for d in playing if d.claims or (d.clock.waiting_for_board and not friend))
        if live := next(wanted, None):
            await self.delivery.post(reply, live)
            if friend and not friend.bot and live.side_of(friend.id) is None:
                await reply.say("finish-this-duel")
        elif friend and friend == self.bot.user:
            if terms is not Terms.FRIENDLY or best_of > 1:
                raise Refused("practice-is-plain")
            player = await self.caller(reply)
            match = await self.duels.practice.play(player, reply.place, Level.MEDIUM, language)
            await self.delivery.post(reply, match)
            if ranked:
                await reply.say("practice-not-ranked")
        elif ranked and terms is not Terms.FRIENDLY:
            raise Refused("ranked-clock")
        else:
            wish = Wish(Terms.RANKED if ranked else terms, language, best_of)
            await self._challenge(reply, friend, wish)
            started = self.activities.of(reply.user_id, ArrangedDuel)
            if ranked and any(duel.mode is self.duels.friendly for duel in started):
                await reply.say("terms-over-limit")

    async def _challenge(self, reply: Reply, friend: discord.User | None, wish: Wish) -> None:
        """Send a challenge, or accept if the friend is asking for the same duel in another way."""
        duels, place, host, guest = self.duels, reply.place, await self.caller(reply), None
        if friend:
            _require_reachable(reply, friend)
            guest = await self.player(friend)
            if old := await duels.rematches.offered_to(host, guest, wish):
                await self._rematch(reply, old)
                return
            as_queued = wish.terms is Terms.RANKED and wish.best_of == 1
            if as_queued and (ticket := duels.queue.ticket_of(guest, host, wish, place)):
                await self._post(reply, await duels.queue.take(ticket, host, place, wish.language))
                return
        await self._post(reply, await duels.challenges.send(host, guest, place, wish))
        await offer_own_language(self, reply, wish.language)

    @command("transwordle ranked")
    @app_commands.choices(language=[*LANGUAGES, *choices("language", [_ANY])])
    async def ranked(self, reply: Reply, language: str | None = None) -> None:
        player, queue = await self.caller(reply), self.duels.queue
        wanted = None if language == _ANY else language
        await self._post(reply, await queue.join(player, reply.place, wanted, language == _ANY))
        await offer_own_language(self, reply, language)

    @action(StartDuel)
    async def start_duel(self, reply: Reply, _: StartDuel) -> None:
        await self.duel(reply)

    @action(StartRanked)
    async def start_ranked(self, reply: Reply, _: StartRanked) -> None:
        await self.ranked(reply)

    @action(Accept)
    async def accept(self, reply: Reply, accept: Accept) -> None:
        player, invite = await self.caller(reply), self._invite(accept)
        if invite.terms is Terms.QUEUE:
            taken = await self.duels.queue.take(invite, player, reply.place)
        else:
            taken = await self.duels.challenges.accept(invite, player, reply.place)
        if isinstance(taken, Invite):
            await self._post(reply, taken)
        elif reply.on_private_message:  # in the list of games
            await self.delivery.bring(reply, taken, player)
        else:
            await self.delivery.update(reply, taken)

    @action(Decline)
    async def decline(self, reply: Reply, decline: Decline) -> None:
        invite = self._invite(decline)
        await self.duels.challenges.decline(invite, reply.user_id)
        await self.delivery.update(reply, invite)

    @action(Withdraw)
    async def withdraw(self, reply: Reply, withdraw: Withdraw) -> None:
        invite = self._own_invite(reply, withdraw)
        await self.duels.invites.withdraw(invite)
        await self.delivery.update(reply, invite)

    @action(Ready)
    async def ready(self, reply: Reply, ready: Ready) -> None:
        """Confirm a match, on either of its two cards."""
        own = self._invite(ready).partner
        if own and own.host.id == reply.user_id:
            self.duels.queue.confirm(own)
            await reply.say("match-you-are-ready")
            return
        ticket = self._own_invite(reply, ready)
        self.duels.queue.confirm(ticket)
        await self.delivery.update(reply, ticket)

    @action(Draw)
    async def draw(self, reply: Reply, draw: Draw) -> None:
        duel = await self.match_of_type(draw, Duel)
        await self.duels.draws.offer_or_accept(duel, reply.user_id)
        await self.delivery.update(reply, duel)

    @action(Rematch)
    async def rematch(self, reply: Reply, rematch: Rematch) -> None:
        if isinstance(old := await self.match(rematch), PracticeDuel):
            new = await self.duels.practice.rematch(old, reply.user_id, reply.place)
            await self.delivery.post(reply, new)
        else:
            await self._rematch(reply, await self.match_of_type(rematch, ArrangedDuel))

    async def _rematch(self, reply: Reply, old: ArrangedDuel) -> None:
        if new := await self.duels.rematches.ask(old, reply.user_id, reply.place):
            await self.delivery.post(reply, new)
        else:
            await self.delivery.update(reply, old)

    async def _post(self, reply: Reply, subject: Invite | Match) -> None:
        """Post a duel, or post an invite and then look for someone to take it."""
        arrived = await self.delivery.post(reply, subject)
        if isinstance(subject, Invite) and not subject.closure:
            if not arrived:  # nobody can see it, so it must not tie anyone up
                await self.duels.invites.withdraw(subject, Closure.UNSEEN)
                return
            if subject.terms is Terms.QUEUE:
                self.duels.queue.seek(subject)
            await self.duels.lookouts.tell_of(subject)

    def _invite(self, action: InviteAction) -> Invite:
        return self.duels.invites.get(action.host_id, action.invite_id)

    def _own_invite(self, reply: Reply, action: InviteAction) -> Invite:
        invite = self._invite(action)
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


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(DuelsCog(bot))
