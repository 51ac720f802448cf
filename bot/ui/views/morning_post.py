"""A server's morning post."""

from collections.abc import Sequence

from discord import ButtonStyle, ui

from bot.play.days import puzzle_number
from bot.play.habit.digest import Digest
from bot.store.listings import Listing
from bot.store.mornings import Morning
from bot.ui.actions import PlayToday
from bot.ui.text.markup import lines, role_mention, small
from bot.ui.text.names import plain
from bot.ui.text.strings import Strings, strings
from bot.ui.views import daily_results
from bot.ui.views.components import Accent, button, card

_FINISHERS = 12
_LONG_ODDS = 5


def morning_post(morning: Morning, digest: Digest) -> ui.LayoutView:
    t, (current, best) = strings(morning.language), digest.streak
    top = lines(
        f"### {t('morning-title', number=str(puzzle_number(digest.day)))}",
        role_mention(morning.role_id) if morning.role_id else None,
        t("morning-streak", current=current, best=best) if best else None,
    )
    yesterday = t("morning-nobody")
    if results := digest.yesterday:
        grouped = daily_results.by_guesses(t, results)
        yesterday = lines(f"**{t('morning-yesterday')}**", grouped, _fact(t, results, digest.day))
    today = t("morning-first")
    if finished := [result.name for result in digest.today]:
        today = f"{t('morning-finished')} {daily_results.names(t, finished, _FINISHERS)}"
    return card(
        top,
        ui.Separator(),
        yesterday,
        ui.Separator() if digest.podiums else None,
        *(daily_results.podium_text(t, podium) for podium in digest.podiums),
        ui.Separator(),
        small(today),
        [button(t("button-play-now"), PlayToday(digest.day), ButtonStyle.primary)],
        accent=Accent.WON,
    )


def _fact(t: Strings, results: Sequence[Listing], day: int) -> str:
    """It names no word, since yesterday's puzzle is still being played somewhere."""
    facts = []
    if (lucky := max(results, key=lambda result: result.odds)).odds >= _LONG_ODDS:
        facts.append(t("fact-lucky", name=plain(lucky.name), odds=lucky.odds))
    if late := next((result for result in results if result.mistimed), None):
        facts.append(t("fact-mistimed", name=plain(late.name)))
    return facts[day % len(facts)] if facts else t("fact-first", name=plain(results[0].name))
