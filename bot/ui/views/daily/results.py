"""Writes daily results and podiums as text, short enough for any number of players."""

from collections.abc import Sequence
from itertools import groupby
from random import Random

from bot.features.daily.scoring import points
from bot.store.listings import Listing
from bot.store.periods import Period, date_of
from bot.store.podiums import Podium
from bot.ui.text.markup import lines
from bot.ui.text.names import plain
from bot.ui.text.strings import Strings
from bot.ui.views import wording
from bot.ui.views.wording import score_line

_NAMES = 30
_PODIUM_NAMES = 4


def marked_name(result: Listing) -> str:
    """Return a player's name, with their puzzle's language if it was not the chat's own."""
    other = result.other_language
    return f"{plain(result.name)} ({other.upper()})" if other else plain(result.name)


def by_guesses(t: Strings, results: Sequence[Listing], day: int) -> str:
    """Return a line for each number of guesses, with a crown for those that score most."""

    def line_of(result: Listing) -> tuple[bool, int, bool]:
        return not result.guesses, result.guesses, result.too_lucky

    ordered = sorted(results, key=line_of)
    groups = {line[1:]: list(map(marked_name, group)) for line, group in groupby(ordered, line_of)}
    each = _NAMES
    while sum(min(len(group), each) for group in groups.values()) > _NAMES:
        each -= 1
    for group in groups.values():
        if len(group) > each:  # or the same early risers would be named every day
            Random(day).shuffle(group)
    best = max((points(result.guesses) for result in results if not result.too_lucky), default=0)
    return "\n".join(
        f"{'👑 ' * (n > 0 and points(n) == best and not too_lucky)}"
        f"`{n or 'X'}/10` {wording.names(t, group, each)}"
        for (n, too_lucky), group in groups.items()
    )


def podium_text(t: Strings, podium: Podium) -> str:
    first = date_of(podium.days.start)
    if podium.period is Period.WEEK:
        when = t("podium-week", number=first.isocalendar().week, year=str(first.isocalendar().year))
    else:
        when = t("podium-month", date=first)
    left_out = len(podium.scores) - _PODIUM_NAMES
    return lines(
        f"**{t(f'podium-{podium.contest}', when=when)}**",
        *map(score_line, podium.scores[:_PODIUM_NAMES]),
        t("and-more", count=left_out) if left_out > 0 else None,
    )
