"""Draws a slow duel's board, and the notice that it is a player's turn."""

from discord import ButtonStyle, ui

from bot.core.match import Match
from bot.features.duels.arranged import ArrangedDuel
from bot.store.records import Seat
from bot.ui.actions import OpenGame
from bot.ui.text.markup import countdown, date_and_time, lines, mention
from bot.ui.text.names import plain
from bot.ui.text.strings import strings
from bot.ui.views.components import button, card
from bot.ui.views.duels.series import ArrangedBoard


class SlowBoard(ArrangedBoard[ArrangedDuel]):
    def deadline(self) -> str | None:
        time = self.match.deadline
        if time is None:
            return None
        return self.t("turn-ends-slow", countdown=countdown(time), clock=date_and_time(time))


def turn_notice(match: Match, seat: Seat, warning: bool, link: str | None) -> ui.LayoutView:
    t = strings(match.language)
    opponent = ", ".join(plain(player.name) for player in match.players_at(1 - seat.side))
    key = "slow-warning" if warning else "slow-your-turn"
    text = t(
        key, player=mention(seat.player.id), name=opponent, countdown=countdown(match.deadline or 0)
    )
    return card(
        lines(text, link), [button(t("button-open"), OpenGame(match.id), ButtonStyle.primary)]
    )
