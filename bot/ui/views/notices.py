"""Draws the notices that belong to no feature."""

from typing import NamedTuple

from discord import ButtonStyle

from bot.core.match import Match
from bot.store.records import Seat
from bot.ui.actions import FetchBoard, OpenGame, SetUp
from bot.ui.discord_internals import Layout
from bot.ui.text.markup import countdown, lines, mention, small
from bot.ui.text.names import plain
from bot.ui.text.strings import Strings, strings, strings_for
from bot.ui.views.components import Accent, button, card
from bot.ui.views.starters import learn_button, starters


class LostBoard(NamedTuple):
    match: Match
    readers_language: str | None


class Welcome(NamedTuple):
    language: str


def lost_board(lost: LostBoard) -> Layout:
    t = strings_for(lost.match.language, lost.readers_language)
    fetch = button(t("button-fetch"), FetchBoard(lost.match.id), ButtonStyle.primary)
    return card(t("board-lost"), [fetch], accent=Accent.WARNING)


def welcome(greeting: Welcome) -> Layout:
    t = strings(greeting.language)
    set_up = button(t("button-set-up"), SetUp())
    learn = learn_button(t, ButtonStyle.success)
    return card(t("welcome"), [learn], *starters(t), small(t("welcome-admins")), [set_up])


def board_mention(t: Strings, match: Match, seat: Seat, key: str, link: str | None) -> Layout:
    other = match.seat_at(1 - seat.side)
    opponent = plain(other.player.name) if other else t("deleted-player")
    text = t(
        key, player=mention(seat.player.id), name=opponent, countdown=countdown(match.deadline or 0)
    )
    return card(
        lines(text, link), [button(t("button-open"), OpenGame(match.id), ButtonStyle.primary)]
    )
