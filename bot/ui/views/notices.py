"""What the bot says without having been asked."""

from discord import ButtonStyle, ui

from bot.play.games.match import Match
from bot.store.records import Seat
from bot.ui.actions import FetchBoard, OpenGame, StartDaily, StopReminders
from bot.ui.text.markup import countdown, lines, mention
from bot.ui.text.names import plain
from bot.ui.text.strings import strings
from bot.ui.views.components import Accent, button, card
from bot.ui.views.starters import starters


def lost_board_notice(match: Match) -> ui.LayoutView:
    t = strings(match.language)
    fetch = button(t("button-fetch"), FetchBoard(match.id), ButtonStyle.primary)
    return card(t("board-lost"), [fetch], accent=Accent.WARNING)


def welcome(language: str) -> ui.LayoutView:
    t = strings(language)
    return card(t("welcome"), *starters(t))


def reminder_notice(language: str, last: bool) -> ui.LayoutView:
    t = strings(language)
    play = button(t("button-play-now"), StartDaily(), ButtonStyle.primary)
    if last:
        return card(t("reminder-last"), [play])
    return card(t("reminder"), [play, button(t("button-stop-reminders"), StopReminders())])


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
