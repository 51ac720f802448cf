"""Draws the list of a server's hidden and banned players, and what can be done about one."""

import math
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from discord import ButtonStyle

from bot.store.luck import TooLucky
from bot.store.sanctions import Kind, Sanction
from bot.ui import actions
from bot.ui.discord_internals import Layout
from bot.ui.text.markup import date_and_time, lines, small
from bot.ui.text.names import label, plain
from bot.ui.text.strings import Strings
from bot.ui.views.components import (
    Item,
    Modal,
    button,
    card,
    member_menu,
    menu,
    pager,
    section,
    text_box,
)
from bot.ui.views.wording import name_or_mention

BAN_DAYS = (1, 7, 0)  # 0 is for good
_PAGE_SIZE = 25  # as a menu holds
_MOST_LINES, _MOST_TOO_LUCKY = 10, 3


class Roll(NamedTuple):
    """Holds the players whom a moderator can pick."""

    known: Mapping[int, str]
    sanctions: Sequence[Sanction]
    too_lucky: Sequence[TooLucky]


def players_panel(t: Strings, roll: Roll, page: int, done: str | None) -> Layout:
    pages = max(1, -(-max(len(roll.known), len(roll.sanctions)) // _PAGE_SIZE))
    page = max(0, min(page, pages - 1))
    start = page * _PAGE_SIZE
    known = {str(id_): label(name) for id_, name in islice(roll.known.items(), start, None)}
    sanctions = roll.sanctions[start:][:_PAGE_SIZE]
    to_lift = {
        str(s.id): f"{label(s.name or str(s.player_id or t('deleted-player')))}"
        f" · {t(f'sanction-{s.kind}')}"
        for s in sanctions
    }
    left_out = len(sanctions) - _MOST_LINES
    return card(
        lines(f"### {t('button-players')}", small(t("players-hint")), done),
        *(_too_lucky(t, player) for player in roll.too_lucky[:_MOST_TOO_LUCKY]),
        member_menu(actions.PickPlayer("member"), t("players-member")),
        menu(known, actions.PickPlayer("known"), t("players-known")),
        lines(
            *(_sanction_line(t, sanction) for sanction in sanctions[:_MOST_LINES]),
            t("and-more", count=left_out) if left_out > 0 else None,
        ),
        menu(to_lift, actions.LiftSanction(), t("players-lift")),
        pager(t, page, pages, actions.PlayersPage),
        [button(t("button-find"), actions.AskForName())] * (len(roll.known) > _PAGE_SIZE),
    )


def player_card(
    t: Strings, player_id: int, name: str | None, sanctions: Sequence[Sanction]
) -> Layout:
    bans = [
        button(t("button-ban", days=days), actions.Ban(player_id, days), ButtonStyle.danger)
        for days in BAN_DAYS
    ]
    hide = button(t("button-hide"), actions.Hide(player_id))
    return card(
        lines(
            f"### {name_or_mention(player_id, name)}",
            *(_sanction_line(t, sanction) for sanction in sanctions),
            small(t("player-hint")),
        ),
        bans[:2],
        [bans[2], hide, button(t("button-back"), actions.PlayersPage(0, 0))],
    )


def name_box(t: Strings) -> Modal:
    return text_box(t("button-find"), actions.FindPlayer(), t("modal-name-label"), "name")


def _sanction_line(t: Strings, sanction: Sanction) -> str:
    player_id, until = sanction.player_id, sanction.until
    name = name_or_mention(player_id, sanction.name) if player_id else t("deleted-player")
    state = t(f"sanction-{sanction.kind}")
    if sanction.kind is Kind.BAN:
        state = t("sanction-until", time=date_and_time(until)) if until else t("sanction-for-good")
    by = t("sanction-by", name=plain(sanction.by_name)) if sanction.by_name else None
    return " · ".join(
        filter(None, [f"{'⛔' if sanction.kind is Kind.BAN else '🙈'} {name}", state, by])
    )


def _too_lucky(t: Strings, player: TooLucky) -> Item:
    # Rounded down to a power of ten, since it is a bound and not a measurement.
    text = t("too-lucky", name=plain(player.name), odds=10 ** int(math.log10(player.odds)))
    return section(text, button(t("button-hide"), actions.Hide(player.player_id)))
