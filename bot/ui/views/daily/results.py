"""Writes daily results and podiums as text, short enough for any number of players."""

from collections.abc import Sequence
from itertools import groupby

from bot.features.leaderboards.podium_rules import places
from bot.store.listings import Listing
from bot.store.periods import Period, date_of
from bot.store.podiums import Podium, Score
from bot.ui.text.markup import lines
from bot.ui.text.names import plain
from bot.ui.text.strings import Strings
from bot.ui.views import wording
from bot.ui.views.wording import place_mark

_NAMES = 30
_PODIUM_NAMES = 4


def by_guesses(t: Strings, results: Sequence[Listing]) -> str:
    """Return a line for each number of guesses, the best first and with a crown."""
    ordered = sorted(results, key=lambda result: (not result.guesses, result.guesses))
    groups = {n: [r.name for r in group] for n, group in groupby(ordered, lambda r: r.guesses)}
    each = _NAMES
    while sum(min(len(group), each) for group in groups.values()) > _NAMES:
        each -= 1
    best = ordered[0].guesses
    return "\n".join(
        f"{'👑 ' * (0 < n == best)}`{n or 'X'}/10` {wording.names(t, group, each)}"
        for n, group in groups.items()
    )


def score_line(score: Score) -> str:
    return f"{place_mark(score.place)} {plain(score.name)} · {score.points}"


def podium_text(t: Strings, podium: Podium) -> str:
    first = date_of(podium.days.start)
    if podium.period is Period.WEEK:
        when = t("podium-week", number=first.isocalendar().week, year=str(first.isocalendar().year))
    else:
        when = t("podium-month", month=first.month, year=str(first.year))
    left_out = len(podium.scores) - _PODIUM_NAMES
    return lines(
        f"**{t(f'podium-{podium.contest}', when=when)}**",
        *map(score_line, _without_gaps(podium.scores)[:_PODIUM_NAMES]),
        t("and-more", count=left_out) if left_out > 0 else None,
    )


def _without_gaps(scores: Sequence[Score]) -> list[Score]:
    """Close up behind those who are no longer shown, but make nobody a winner who was not."""
    stored = [score.place for score in scores]
    closed = [place + stored[0] - 1 for place in places(stored)]
    return [score._replace(place=place) for score, place in zip(scores, closed, strict=True)]
