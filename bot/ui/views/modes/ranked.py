"""A ranked duel's board."""

from bot.modes.ranked import RankedMode, is_walkover
from bot.store.records import OfferRow
from bot.ui.text.markup import lines, small
from bot.ui.views import wording
from bot.ui.views.modes.duel import DuelBoard


class RankedBoard(DuelBoard):
    def standing(self, side: int) -> str | None:
        seat = self.match.seat_at(side)
        if seat and not self.match.ended:
            facts = (wording.rating_of(seat.player), super().standing(side))
            return " · ".join(filter(None, facts))
        if seat is None or seat.rating is None:
            return super().standing(side)
        before, after, provisional = seat.rating
        rating = wording.rating(after, provisional)
        return self.t("rating-change", rating=rating, change=f"{after - before:+}")

    def afterword(self) -> str:
        t, match = self.t, self.match
        provisional = any(seat.rating and seat.rating.provisional for seat in match.seats)
        return lines(
            small(t("walkover")) if is_walkover(match.game) else None,
            small(t("provisional-note")) if provisional else None,
            super().afterword(),
        )

    def offer(self, offer: OfferRow) -> str:
        ranked = offer.terms == RankedMode.kind
        key = "rematch-offered-ranked" if ranked else "rematch-offered-over-limit"
        return self.t(key, name=self.name(offer.side))
