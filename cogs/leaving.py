"""Leaving a game, an invite or an offer."""

from bot.client import Transwordle
from bot.cog import Cog, action, command
from bot.play.games.match import Match
from bot.play.pairing.invite import Invite, Terms
from bot.play.refusal import Refused
from bot.store.records import Result
from bot.ui.actions import AskToLeave, Dismiss, Leave
from bot.ui.interaction.reply import Reply
from bot.ui.text.markup import lines
from bot.ui.views.chooser import game_chooser
from bot.ui.views.components import confirmation, note


class LeavingCog(Cog):
    @command("transwordle leave")
    async def leave(self, reply: Reply) -> None:
        services = self.services
        if invites := services.activities.of(reply.user_id, Invite):
            await services.invites.withdraw(invites[0])
            await reply.say("left-queue" if invites[0].terms is Terms.QUEUE else "left-challenge")
            return
        playing = services.activities.of(reply.user_id, Match)
        if not playing and (offered := services.offers.made_by(reply.user_id)):
            for match in offered:
                await services.offers.withdraw(match, match.offer)
            await reply.say("left-rematch")
            return
        matches = await services.matches.at_hand(reply.user_id)
        if not matches:
            raise Refused("no-game")
        if len(matches) == 1:
            await self._ask(reply, matches[0])
        else:
            options = [(self.board(reply, match), AskToLeave(match.id)) for match in matches]
            await reply.send(
                view=game_chooser(reply.t, reply.t("which-game-leave"), options), private=True
            )

    @action(AskToLeave)
    async def ask_to_leave(self, reply: Reply, asked: AskToLeave) -> None:
        await self._ask(reply, await self.match(asked))

    @action(Leave)
    async def leave_confirmed(self, reply: Reply, leave: Leave) -> None:
        match = await self.match(leave)
        if leave.said_to_be_free and not _costs_nothing(match, reply.user_id):
            await self._ask(reply, match)  # a guess has come since the question
            return
        await self.services.moves.resign(match, reply.user_id)
        board = self.board(reply, match)
        word = board.last_word() if match.mode.reveals_words(match) else None
        await reply.update(note(lines(reply.t("left-game"), word)))
        if not self.delivery.has_board(reply, match):
            await self.delivery.post(reply, match)

    @action(Dismiss)
    async def dismiss(self, reply: Reply, _: Dismiss) -> None:
        await reply.update(note(reply.t("cancelled")))

    async def _ask(self, reply: Reply, match: Match) -> None:
        free, board = _costs_nothing(match, reply.user_id), self.board(reply, match)
        question = board.leave_question(match.require_seat(reply.user_id).side, free)
        view = confirmation(reply.t, question, board.leave_label(), Leave(match.id, free))
        await reply.send(view=view, private=True)


def _costs_nothing(match: Match, player_id: int) -> bool:
    side = match.require_playing(player_id).side
    return match.mode.result(match.game.resign(side), side) is Result.VOID


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(LeavingCog(bot))
