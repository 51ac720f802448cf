"""Draws challenges and offers of a rematch as entries in a player's list of games."""

from typing import Any

from discord import ButtonStyle

from bot.engine.words import languages
from bot.features.duels.pairing.invite import Invite, Terms
from bot.store.offers import OfferRow
from bot.ui.actions import Accept, OpenGame, Withdraw
from bot.ui.text.markup import countdown, lines, mention, small
from bot.ui.text.names import plain
from bot.ui.text.strings import Strings
from bot.ui.views.board import Board
from bot.ui.views.components import button
from bot.ui.views.game_list import ListEntry


def invite_entry(t: Strings, invite: Invite, player_id: int) -> ListEntry:
    ids, other = (invite.host.id, invite.id), invite.guest
    if invite.host.id == player_id:
        state = t("games-queued") if invite.terms is Terms.QUEUE else t("games-you-challenge")
        way_in = button(t("button-withdraw"), Withdraw(*ids))
    else:
        state, other = t("games-challenges-you"), invite.host
        way_in = button(t("button-accept"), Accept(*ids), ButtonStyle.success)
    names = [plain(other.name) if other.name else mention(other.id)] if other else []
    series = [t("series-best-of", games=invite.best_of)] * (invite.best_of > 1)
    text = lines(
        f"**{' · '.join([t(f'title-{invite.mode.kind}'), *names])}**",
        f"{state} · ⏳ {countdown(invite.expires_at)}",
        small(" · ".join([languages()[invite.language].name, *series])),
    )
    return ListEntry(t("games-proposals"), text, way_in)


def offer_entry(board: Board[Any], offer: OfferRow, player_id: int) -> ListEntry:
    t, side = board.t, board.match.require_seat(player_id).side
    state = t("games-you-offer") if offer.side == side else t("games-offers-you")
    text = lines(f"**{board.caption(side)}**", f"{state} · ⏳ {countdown(offer.until)}")
    return ListEntry(t("games-proposals"), text, button(t("button-open"), OpenGame(offer.game_id)))
