"""Tries, in one channel, each of the ways to Discord that games rely on."""

from collections.abc import Awaitable
from dataclasses import replace

from discord import AllowedMentions

from bot.runtime.scheduler import Scheduler
from bot.store.records import SenderRow
from bot.ui.delivery.transport.address import Address, Posted, Sender
from bot.ui.delivery.transport.gateway_probe import GatewayProbe
from bot.ui.delivery.transport.routes import Routes
from bot.ui.discord_internals import Layout
from bot.ui.failures import Failure, describe
from bot.ui.interaction.reply import Reply
from bot.ui.views.check_report import Finding, Step
from bot.ui.views.components import note
from bot.ui.views.duels.samples import Samples

_NO_PINGS = AllowedMentions.none()


class ChannelCheck:
    """Runs one check. It has routes of its own, which remember no channel as closed."""

    def __init__(self, scheduler: Scheduler, gateway: GatewayProbe, reply: Reply) -> None:
        self.findings: dict[Step, Finding] = {}  # a step that is not here could not be tried
        self._reply, self._gateway = reply, gateway
        self._routes = Routes(reply.client, scheduler)
        self._errors: list[str] = []
        self._routes.failed.listen(lambda error: self._errors.append(describe(error)))
        self._place = place = reply.place
        self._sender = SenderRow(reply.token, place.guild_id, place.channel_id, True, None)

    async def run(self, samples: Samples) -> None:
        reply, routes, t = self._reply, self._routes, self._reply.t
        sent = await reply.send(view=note(t("check-under-way")), private=True)
        self._answer = self._address(Posted(sent.message_id or 0, sent.token), private=True)
        self._check_permissions()
        await self._try(Step.EDIT_ANSWER, routes.edit(self._answer, note(t("check-under-way"))))
        test = note(t("check-test-message"))
        by_token = await self._post(Step.POST_BY_TOKEN, test)
        by_channel = await self._post(Step.POST_BY_CHANNEL, test) if reply.bot_present else None
        editable = self._answer if self._passed(Step.EDIT_ANSWER) else None
        # An old board was posted by a token, and is edited through the channel.
        if reply.bot_present and (posted := by_token or by_channel):
            old = replace(posted, token=None, bot_present=True)
            if await self._try(Step.EDIT_BY_CHANNEL, routes.edit(old, test)):
                editable = old
        if by_token and await self._try(Step.EDIT_BY_TOKEN, routes.edit(by_token, test)):
            editable = by_token
        if editable:
            await self._try(Step.LARGEST_BOARD, routes.edit(editable, samples.largest_board))
        for message in filter(None, (by_token, by_channel)):
            await self._try(Step.CLEAN_UP, self._delete(message))
        await self._check_gateway()
        for sample in samples.all():
            await self._post(Step.PRIVATE_FOLLOW_UP, sample)

    async def hand_in(self, report: str) -> None:
        """Send the report below the samples, as plain content, which a phone can copy."""
        routes, answer = self._routes, self._answer
        if isinstance(await routes.post(answer, [Sender(self._sender)], content=report), Failure):
            await routes.edit(answer, note(report))
        else:
            await self._delete(answer)

    def _check_permissions(self) -> None:
        missing = self._reply.missing_to_post
        self.findings[Step.BOT_IN_SERVER] = Finding(self._reply.bot_present)
        self.findings[Step.PERMISSIONS] = Finding(not missing, ", ".join(missing))
        self.findings[Step.GAMES_ALLOWED] = Finding(self._place.games_allowed)

    async def _check_gateway(self) -> None:
        if self._reply.bot_present:
            self.findings[Step.GATEWAY] = Finding(await self._gateway.answers(self._place.guild_id))

    async def _post(self, step: Step, view: Layout) -> Address | None:
        private, by_channel = step is Step.PRIVATE_FOLLOW_UP, step is Step.POST_BY_CHANNEL
        beside = self._address(None, private=private, by_channel=by_channel)
        senders = [] if by_channel else [Sender(self._sender)]
        posted = await self._routes.post(beside, senders, view=view, allowed_mentions=_NO_PINGS)
        self._note(step, passed=isinstance(posted, Posted))
        if isinstance(posted, Failure):
            return None
        return self._address(posted, private=private, by_channel=by_channel)

    async def _delete(self, message: Address) -> Failure | None:
        by_any_route = replace(message, bot_present=self._reply.bot_present)
        return await self._routes.delete(
            by_any_route, Posted(message.message_id or 0, message.token)
        )

    async def _try(self, step: Step, call: Awaitable[Failure | None]) -> bool:
        self._note(step, passed=await call is None)
        return self._passed(step)

    def _note(self, step: Step, *, passed: bool) -> None:
        """Record how a step went. One that is tried more than once keeps its first failure."""
        if step not in self.findings or self._passed(step):
            self.findings[step] = Finding(passed, "" if passed else "; ".join(self._errors))
        self._errors.clear()

    def _passed(self, step: Step) -> bool:
        return self.findings[step].passed

    def _address(
        self, posted: Posted | None, *, private: bool, by_channel: bool = False
    ) -> Address:
        """Return an address that only one route can reach, so the other cannot cover for it."""
        address = Address.in_answer_to(self._reply, private=private)
        address.bot_present = by_channel
        address.message_id, address.token = posted or (None, None)
        return address
