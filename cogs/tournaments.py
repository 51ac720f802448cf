"""The controls that races and arenas share."""

from bot.client import Transwordle
from bot.cog import Cog, action
from bot.play.refusal import Refused
from bot.play.tournaments.tournament import Tournament, TournamentMode
from bot.store.tournaments import Phase
from bot.ui import actions
from bot.ui.interaction.reply import Reply
from bot.ui.text.markup import lines
from bot.ui.views import wording
from bot.ui.views.components import confirmation, note


async def open_lobby(
    cog: Cog,
    reply: Reply,
    mode: TournamentMode,
    language: str | None,
    length: int,
    starts_at: float | None = None,
) -> None:
    """If the channel has one already, its message is brought to the bottom."""
    tournaments, place, host = cog.services.tournaments, reply.place, await cog.caller(reply)
    place.require_company()
    if place.guild_id is None or not reply.bot_present:
        raise Refused("tournament-needs-bot")
    if reply.missing_to_post:
        raise Refused("posting-needs-permission", channel=f"<#{place.channel_id}>")
    if running := tournaments.in_channel(place.channel_id):
        await cog.delivery.post(reply, running)
        await reply.say("tournament-in-channel")
        return
    place.require_games()
    where, language = (place.guild_id, place.channel_id), place.language_for(host, language)
    tournament = await tournaments.open(mode, where, host, language, length, starts_at)
    if not await cog.delivery.post(reply, tournament):  # nobody can see it
        await tournaments.cancel(tournament)


class TournamentsCog(Cog):
    @action(actions.Join)
    async def join(self, reply: Reply, join: actions.Join) -> None:
        tournament = await self._tournament(join)
        await self.services.tournaments.join(tournament, await self.caller(reply))
        await self._tell(reply, tournament, reply.t(f"joined-{tournament.mode.kind}"))

    @action(actions.Start)
    async def start(self, reply: Reply, start: actions.Start) -> None:
        await self.services.tournaments.start(
            await self._tournament(start), reply.user_id, reply.place
        )

    @action(actions.Play)
    async def play(self, reply: Reply, play: actions.Play) -> None:
        tournament = await self._tournament(play)
        if match := await self.services.tournaments.play(tournament, await self.caller(reply)):
            await self.delivery.post(reply, match)
            self.delivery.keep_token(reply, tournament)
        elif entrant := tournament.entrants.get(reply.user_id):
            standing = wording.standing(reply.t, tournament, entrant)
            waiting = reply.t(f"waiting-{tournament.mode.kind}")
            await self._tell(reply, tournament, lines(waiting, standing))

    @action(actions.StepOut)
    async def step_out(self, reply: Reply, pressed: actions.StepOut) -> None:
        tournament = await self._tournament(pressed)
        await self.services.tournaments.step_out(tournament, reply.user_id)
        await reply.say("left-lobby" if tournament.phase is Phase.LOBBY else "stepped-out")

    @action(actions.AskToCancel)
    async def ask_to_cancel(self, reply: Reply, asked: actions.AskToCancel) -> None:
        t, tournament = reply.t, await self._tournament(asked)
        tournament.require_open()
        tournament.require_host(reply.user_id, reply.place)
        cancel = actions.Cancel(tournament.id)
        view = confirmation(t, t("tournament-cancel-question"), t("button-end"), cancel)
        await reply.send(view=view, private=True)

    @action(actions.Cancel)
    async def cancel(self, reply: Reply, cancel: actions.Cancel) -> None:
        tournament = await self._tournament(cancel)
        tournament.require_host(reply.user_id, reply.place)
        await self.services.tournaments.cancel(tournament)
        await reply.update(note(reply.t("tournament-ended-cancelled")))

    async def _tell(self, reply: Reply, tournament: Tournament, text: str) -> None:
        """The answer's token can then send the player a board."""
        hidden = reply.t("tournament-hidden") if reply.user_id in tournament.hidden else None
        await reply.send(content=lines(text, hidden), private=True)
        self.delivery.keep_token(reply, tournament)
        if tournament.phase is not Phase.LOBBY:
            self.services.phases.nudge(tournament)

    async def _tournament(self, pressed: actions.TournamentAction) -> Tournament:
        return await self.services.tournaments.get(pressed.tournament_id)


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(TournamentsCog(bot))
