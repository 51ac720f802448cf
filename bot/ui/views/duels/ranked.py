"""Draws a ranked duel's board."""

from bot.features.duels.duel import is_walkover
from bot.features.duels.ranked import RankedDuel, RankedMode
from bot.features.duels.ratings import NEWCOMER, is_provisional, shown_rating
from bot.store.offers import OfferRow
from bot.store.records import Player
from bot.ui.text.markup import lines, small
from bot.ui.views import wording
from bot.ui.views.duels.series import ArrangedBoard


def rating_of(player: Player) -> str:
    provisional = is_provisional((player.skill or NEWCOMER).duels)
    return wording.rating(shown_rating(player.skill), provisional)


class RankedBoard(ArrangedBoard[RankedDuel]):
    def standing(self, side: int) -> str | None:
        seat = self.match.seat_at(side)
        if seat and not self.match.ended:
            facts = (rating_of(seat.player), super().standing(side))
            return " · ".join(filter(None, facts))
        if seat is None or side not in self.match.rating_changes:
            return super().standing(side)
        before, after, provisional = self.match.rating_changes[side]
        rating = wording.rating(after, provisional)
        return self.t("rating-change", rating=rating, change=f"{after - before:+}")

    def afterword(self) -> str:
        t, match = self.t, self.match
        changes = [match.rating_changes.get(seat.side) for seat in match.seats]
        provisional = any(change and change.provisional for change in changes)
        return lines(
            small(t("walkover")) if is_walkover(match.game) else None,
            small(t("provisional-note")) if provisional else None,
            super().afterword(),
        )

    def offer(self, offer: OfferRow) -> str:
        ranked = offer.terms == RankedMode.kind
        key = "rematch-offered-ranked" if ranked else "rematch-offered-over-limit"
        return self.t(key, name=self.name(offer.side))
