"""Handles the controls that races and arenas share."""

from bot.client import Transwordle
from bot.cog import Cog, action
from bot.core.refusal import Refused
from bot.features.tournaments.arena import Arena
from bot.features.tournaments.lobbies import Plan
from bot.features.tournaments.race import Race
from bot.features.tournaments.tournament import Format, Tournament
from bot.store.tournaments import Phase
from bot.ui import actions
from bot.ui.discord_internals import Layout
from bot.ui.interaction.reply import Reply
from bot.ui.text.markup import lines, role_mention
from bot.ui.text.strings import Strings, strings_for
from bot.ui.views.components import card, confirmation, note
from bot.ui.views.renderer import Card
from bot.ui.views.tournaments.arena import ArenaCard
from bot.ui.views.tournaments.card import TournamentCard, standing_of
from bot.ui.views.tournaments.race import RaceCard
from cogs.languages import offer_own_language

_CARDS: dict[str, type[TournamentCard]] = {Race.kind: RaceCard, Arena.kind: ArenaCard}


async def open_lobby(
    cog: Cog,
    reply: Reply,
    format_: Format,
    language: str | None,
    length: int,
    starts_at: float | None = None,
) -> None:
    """Open a lobby here. If the channel has one already, bring its message to the bottom."""
    tournaments, place, host = cog.bot.features.tournaments, reply.place, await cog.caller(reply)
    place.require_company()
    if place.guild_id is None or not reply.bot_present:
        raise Refused("tournament-needs-bot")
    if reply.missing_to_post:
        raise Refused("obstacle-closed", channel=f"<#{place.channel_id}>")
    if running := tournaments.directory.by_channel.get(place.channel_id):
        await cog.delivery.post(reply, running)
        await reply.say("tournament-in-channel")
        return
    place.require_can_start()
    await _require_may_host(cog, reply, place.guild_id)
    words = place.language_for(host, language)
    plan = Plan(format_, place.guild_id, place.channel_id, host, words, length, starts_at)
    tournament = await tournaments.lobbies.host(plan, place.moderator)
    if not await cog.delivery.post(reply, tournament):  # nobody can see it
        await tournaments.lobbies.cancel(tournament)
    await offer_own_language(cog, reply, language)


async def _require_may_host(cog: Cog, reply: Reply, guild_id: int) -> None:
    role_id = await cog.bot.server_facts.existing_role(guild_id, reply.place.server.host_role_id)
    if role_id is None or role_id == guild_id or reply.place.moderator:  # the id of @everyone
        return
    if not reply.interaction.user_has_role(role_id):
        raise Refused("tournament-hosts-only", role=role_mention(role_id))


class TournamentsCog(Cog):
    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.directory = bot.features.tournaments.directory
        self.lobbies = bot.features.tournaments.lobbies
        self.phases = bot.features.tournaments.phases
        self.renderer.add_card(Tournament, self._card)
        self.renderer.add_notice(Tournament, self._result)

    def _result(self, over: Tournament) -> Layout:
        t = strings_for(over.language, self.delivery.displays[over].readers_language(over.host_id))
        return _CARDS[over.format.kind](t, over).result()

    def _card(self, t: Strings, tournament: Tournament) -> Card:
        view = _CARDS[tournament.format.kind](t, tournament).message()
        return Card(view, seconds_before_next_edit=self.bot.tuning.beat_seconds)

    @action(actions.Join)
    async def join(self, reply: Reply, join: actions.Join) -> None:
        tournament = await self._tournament(reply, join)
        await self.lobbies.join(tournament, await self.caller(reply))
        await self._tell(reply, tournament, reply.t(f"joined-{tournament.format.kind}"))

    @action(actions.Start)
    async def start(self, reply: Reply, start: actions.Start) -> None:
        await self.lobbies.start(await self._tournament(reply, start), reply.user_id, reply.place)

    @action(actions.Play)
    async def play(self, reply: Reply, play: actions.Play) -> None:
        tournament = await self._tournament(reply, play)
        if match := await self.lobbies.play(tournament, await self.caller(reply)):
            await self.delivery.post(reply, match)
            self.delivery.keep_token(reply, tournament)
        elif entrant := tournament.entrants.get(reply.user_id):
            standing = standing_of(reply.t, tournament, entrant)
            waiting = reply.t(f"waiting-{tournament.format.kind}")
            await self._tell(reply, tournament, lines(waiting, standing))

    @action(actions.StepOut)
    async def step_out(self, reply: Reply, pressed: actions.StepOut) -> None:
        tournament = await self._tournament(reply, pressed)
        await self.lobbies.step_out(tournament, reply.user_id)
        await reply.say("left-lobby" if tournament.phase is Phase.LOBBY else "stepped-out")

    @action(actions.AskToCancel)
    async def ask_to_cancel(self, reply: Reply, asked: actions.AskToCancel) -> None:
        t, tournament = reply.t, await self._tournament(reply, asked)
        tournament.require_open()
        tournament.require_host(reply.user_id, reply.place)
        cancel = actions.Cancel(tournament.id)
        view = confirmation(t, t("tournament-cancel-question"), t("button-end"), cancel)
        await reply.send(view=view, private=True)

    @action(actions.Cancel)
    async def cancel(self, reply: Reply, cancel: actions.Cancel) -> None:
        tournament = await self._tournament(reply, cancel)
        tournament.require_host(reply.user_id, reply.place)
        await self.lobbies.cancel(tournament)
        await reply.update(note(reply.t("tournament-ended-cancelled")))

    async def _tell(self, reply: Reply, tournament: Tournament, text: str) -> None:
        """Answer in private, and keep the answer's token to turn it into the player's board."""
        hidden = reply.t("tournament-hidden") if reply.user_id in tournament.hidden_ids else None
        await reply.send(view=card(lines(text, hidden)), private=True)
        self.delivery.keep_token(reply, tournament)
        if tournament.phase is not Phase.LOBBY:
            self.phases.nudge(tournament)

    async def _tournament(self, reply: Reply, pressed: actions.TournamentAction) -> Tournament:
        return await self.directory.get_from(reply.place, pressed.tournament_id)


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(TournamentsCog(bot))
