"""Handles leaving a game, an invite, a series, a tournament or an offer."""

from bot.client import Transwordle
from bot.cog import Cog, action, command
from bot.core.match import Match, result_of
from bot.core.refusal import Refused
from bot.features.duels.arranged import ArrangedDuel, SeriesPause
from bot.features.duels.pairing.invite import Invite, Terms
from bot.features.duels.series import goes_on
from bot.features.tournaments.tournament import Tournament
from bot.store.offers import OfferRow
from bot.store.records import Result
from bot.store.tournaments import Phase
from bot.ui.actions import (
    Action,
    AskToLeave,
    AskToLeaveSeries,
    Leave,
    LeaveSeries,
    StepOut,
    Withdraw,
    WithdrawOffer,
)
from bot.ui.interaction.reply import Reply
from bot.ui.text.markup import lines, small
from bot.ui.text.names import label
from bot.ui.views.chooser import Options, game_chooser, game_label, option_rows
from bot.ui.views.components import Part, confirmation, note
from bot.ui.views.duels.invite_cards import invite_label
from bot.ui.views.tournaments.card import tournament_label

# An ArrangedDuel that has ended stands for the offer of a rematch on it.
Leavable = Match | Invite | SeriesPause | Tournament


class LeavingCog(Cog):
    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.activities, self.moves = bot.core.activities, bot.core.moves
        self.duels, self.tournaments = bot.features.duels, bot.features.tournaments
        self.at_hand = bot.features.at_hand

    @command("transwordle leave")
    async def leave(self, reply: Reply) -> None:
        """Leave the one thing that the player is in, or else ask which."""
        t, things = reply.t, await self._all_there_is(reply)
        if not any(isinstance(thing, Match) and thing.claims for thing in things):
            self.bot.features.training.rushes.require_none_running(reply.user_id)
        if not things:
            raise Refused("no-game")
        if len(things) == 1:
            await self._leave(reply, things[0])
            return
        first, options = things[0], [await self._option(reply, thing) for thing in things]
        if isinstance(first, Match) and first.claims and not first.ended:
            await self._ask(reply, first, options[1:])  # its clock leaves no time for two questions
        else:
            await reply.send(view=game_chooser(t, t("which-game-leave"), options), private=True)

    async def _all_there_is(self, reply: Reply) -> list[Leavable]:
        """Return all that the player could leave, the most pressing first."""
        user_id = reply.user_id
        own = await self.at_hand.own_games(user_id)
        things: list[Leavable] = [
            *(match for match in own if match.live),
            *self.activities.of(user_id, SeriesPause),
            *self.activities.of(user_id, Invite),
            *self.tournaments.directory.waiting_for(user_id),
            *await self.duels.offers.made_by(user_id),
            *(match for match in own if not match.live),
        ]
        here = await self.bot.features.coop.game_in(reply.place.channel_id)
        # With nothing else to leave, the player is told why they may not end it.
        return [*things, here] if here and (not things or _may_end(here, reply)) else things

    async def _option(self, reply: Reply, thing: Leavable) -> tuple[str, Action]:
        t, user_id = reply.t, reply.user_id
        match thing:
            case Invite():
                return invite_label(t, thing), Withdraw(user_id, thing.id)
            case Tournament():
                name = await self.bot.server_facts.channel_name(thing.guild_id, thing.channel_id)
                return tournament_label(t, thing, name), StepOut(thing.id)
            case SeriesPause(duel=duel):
                return t("series-label", game=self._named(reply, duel)), AskToLeaveSeries(duel.id)
            case ArrangedDuel(offer=OfferRow()):
                return t("rematch-label", game=self._named(reply, thing)), WithdrawOffer(thing.id)
            case _:
                return game_label(self.board(reply, thing), user_id), AskToLeave(thing.id)

    async def _leave(self, reply: Reply, thing: Leavable) -> None:
        match thing:
            case Invite():
                await self.duels.invites.withdraw(thing)
                await reply.say("left-queue" if thing.terms is Terms.QUEUE else "left-challenge")
            case Tournament():
                await self.tournaments.lobbies.step_out(thing, reply.user_id)
                await reply.say("left-lobby" if thing.phase is Phase.LOBBY else "stepped-out")
            case SeriesPause(duel=duel):
                await self.ask_to_leave_series(reply, AskToLeaveSeries(duel.id))
            case ArrangedDuel(offer=OfferRow()):
                await self.withdraw_offer(reply, WithdrawOffer(thing.id))
            case _:
                await self._ask(reply, thing)

    def _named(self, reply: Reply, duel: Match) -> str:
        opponents = [label(player.name) for player in duel.players if player.id != reply.user_id]
        return " · ".join([self.board(reply, duel).title(), *opponents])

    @action(WithdrawOffer)
    async def withdraw_offer(self, reply: Reply, withdraw: WithdrawOffer) -> None:
        duel = await self.match_of_type(withdraw, ArrangedDuel)
        if duel.offer is None or duel.offer.side != duel.side_of(reply.user_id):
            raise Refused("invite-closed")
        await self.duels.offers.withdraw(duel, duel.offer)
        await reply.say("left-rematch")

    @action(AskToLeaveSeries)
    async def ask_to_leave_series(self, reply: Reply, asked: AskToLeaveSeries) -> None:
        t, match = reply.t, await self.match(asked)
        opponent = self.board(reply, match).name(1 - match.require_seat(reply.user_id).side)
        view = confirmation(
            t, t("leave-series", opponent=opponent), t("button-leave"), LeaveSeries(match.id)
        )
        await reply.send(view=view, private=True)

    @action(LeaveSeries)
    async def leave_series(self, reply: Reply, leave: LeaveSeries) -> None:
        duel = await self.match_of_type(leave, ArrangedDuel)
        await self.duels.series_pauses.concede(duel, reply.user_id)
        await reply.update(note(reply.t("left-series")))

    @action(AskToLeave)
    async def ask_to_leave(self, reply: Reply, asked: AskToLeave) -> None:
        if _series_went_on(match := await self.match(asked)):
            await self.ask_to_leave_series(reply, AskToLeaveSeries(match.id))
        else:
            await self._ask(reply, match)

    @action(Leave)
    async def leave_confirmed(self, reply: Reply, leave: Leave) -> None:
        match = await self.match(leave)
        if leave.said_to_be_free and not _costs_nothing(match, reply):
            await self._ask(reply, match)  # a guess has come since the question
            return
        try:
            await self.moves.resign(match, reply.user_id, reply.place)
        except Refused:
            if not _series_went_on(match):
                raise
            await self.leave_series(reply, LeaveSeries(match.id))
            return
        board = self.board(reply, match)
        word = board.last_word() if match.reveals_words else None
        await reply.update(note(lines(board.after_leaving(), word)))
        await self.delivery.post(reply, match, if_missing=True)

    async def _ask(self, reply: Reply, match: Match, others: Options = ()) -> None:
        free, board = _costs_nothing(match, reply), self.board(reply, match)
        question = board.leave_question(match.side_of(reply.user_id) or 0, free)
        instead: list[Part] = (
            [small(reply.t("leave-instead")), *option_rows(others)] if others else []
        )
        view = confirmation(reply.t, question, board.leave_label(), Leave(match.id, free), *instead)
        await reply.send(view=view, private=True)


def _series_went_on(match: Match) -> bool:
    return isinstance(match, ArrangedDuel) and goes_on(match.series, match.game)


def _may_end(match: Match, reply: Reply) -> bool:
    try:
        match.turns.side_to_resign(match.game, reply.user_id, reply.place)
    except Refused:
        return False
    return True


def _costs_nothing(match: Match, reply: Reply) -> bool:
    side = match.turns.side_to_resign(match.game, reply.user_id, reply.place)
    return result_of(match.game.resign(side), side) is Result.VOID


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(LeavingCog(bot))
