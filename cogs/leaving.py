"""Handles leaving a game, an invite, a series, a tournament or an offer."""

from bot.client import Transwordle
from bot.cog import Cog, action, command
from bot.core.match import Match, result_of
from bot.core.refusal import Refused
from bot.features.duels.arranged import ArrangedDuel, SeriesPause
from bot.features.duels.pairing.invite import Invite, Terms
from bot.store.records import Result
from bot.store.tournaments import Phase
from bot.ui.actions import (
    Action,
    AskToLeave,
    AskToLeaveSeries,
    Dismiss,
    Leave,
    LeaveSeries,
    Withdraw,
)
from bot.ui.interaction.reply import Reply
from bot.ui.text.markup import lines
from bot.ui.views.chooser import game_chooser, game_label
from bot.ui.views.components import confirmation, note
from bot.ui.views.duels.invite_cards import invite_label


class LeavingCog(Cog):
    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.activities, self.moves = bot.core.activities, bot.core.moves
        self.duels, self.tournaments = bot.features.duels, bot.features.tournaments
        self.at_hand = bot.features.at_hand

    @command("transwordle leave")
    async def leave(self, reply: Reply) -> None:
        """Leave what is most pressing. If nothing is, ask which game or challenge is meant."""
        user_id = reply.user_id
        invites = self.activities.of(user_id, Invite)
        playing = self.activities.of(user_id, Match)
        pauses = [pause for pause in self.activities.of(user_id, SeriesPause) if pause.claims]
        if pressing := [invite for invite in invites if invite.mode.live]:
            await self._withdraw(reply, pressing[0])
        elif playing:
            await self._choose(reply, playing, [])
        elif pauses:
            await self.ask_to_leave_series(reply, AskToLeaveSeries(pauses[0].duel.id))
        elif tournaments := self.tournaments.directory.waiting_for(user_id):
            await self.tournaments.lobbies.step_out(tournaments[0], user_id)
            await reply.say("left-lobby" if tournaments[0].phase is Phase.LOBBY else "stepped-out")
        elif offered := await self.duels.offers.made_by(user_id):
            for duel in offered:
                await self.duels.offers.withdraw(duel, duel.offer)
            await reply.say("left-rematch")
        else:
            await self._choose(reply, await self.at_hand.of(user_id, reply.place), invites)

    async def _choose(self, reply: Reply, matches: list[Match], invites: list[Invite]) -> None:
        t, user_id = reply.t, reply.user_id
        if len(matches) + len(invites) > 1:
            options: list[tuple[str, Action]] = [
                *((game_label(self.board(reply, m), user_id), AskToLeave(m.id)) for m in matches),
                *((invite_label(t, invite), Withdraw(user_id, invite.id)) for invite in invites),
            ]
            await reply.send(view=game_chooser(t, t("which-game-leave"), options), private=True)
        elif matches:
            await self._ask(reply, matches[0])
        elif invites:
            await self._withdraw(reply, invites[0])
        else:
            raise Refused("no-game")

    async def _withdraw(self, reply: Reply, invite: Invite) -> None:
        await self.duels.invites.withdraw(invite)
        await reply.say("left-queue" if invite.terms is Terms.QUEUE else "left-challenge")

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
        await self._ask(reply, await self.match(asked))

    @action(Leave)
    async def leave_confirmed(self, reply: Reply, leave: Leave) -> None:
        match = await self.match(leave)
        if leave.said_to_be_free and not _costs_nothing(match, reply):
            await self._ask(reply, match)  # a guess has come since the question
            return
        await self.moves.resign(match, reply.user_id, reply.place)
        board = self.board(reply, match)
        word = board.last_word() if match.reveals_words else None
        await reply.update(note(lines(board.after_leaving(), word)))
        await self.delivery.post(reply, match, if_missing=True)

    @action(Dismiss)
    async def dismiss(self, reply: Reply, _: Dismiss) -> None:
        await reply.update(note(reply.t("cancelled")))

    async def _ask(self, reply: Reply, match: Match) -> None:
        free, board = _costs_nothing(match, reply), self.board(reply, match)
        question = board.leave_question(match.side_of(reply.user_id) or 0, free)
        view = confirmation(reply.t, question, board.leave_label(), Leave(match.id, free))
        await reply.send(view=view, private=True)


def _costs_nothing(match: Match, reply: Reply) -> bool:
    side = match.turns.side_to_resign(match.game, reply.user_id, reply.place)
    return result_of(match.game.resign(side), side) is Result.VOID


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(LeavingCog(bot))
