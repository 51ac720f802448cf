"""Draws a server's morning post."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.engine.words import languages
from bot.features.daily.morning_posts import MorningPost
from bot.features.daily.puzzle import puzzle_number
from bot.store.listings import Listing
from bot.ui.actions import PlayToday
from bot.ui.discord_internals import Layout
from bot.ui.text.markup import lines, role_mention, small
from bot.ui.text.names import plain
from bot.ui.text.strings import Strings, strings, strings_for
from bot.ui.views import wording
from bot.ui.views.components import Accent, Item, button, card, separator
from bot.ui.views.daily.results import by_guesses, marked_name, podium_text
from bot.ui.views.starters import learn_button

_FINISHERS = 12
_LONG_ODDS = 5
_MOST_MILESTONES = 2


def morning_post(morning: MorningPost, preview_label: str | None = None, *below: Item) -> Layout:
    """Draw the post. With `preview_label` it is grey, and its Play does nothing."""
    digest = morning.digest
    t, (current, best) = strings_for(morning.language, morning.admins_language), digest.streak
    label, words = t("button-play-now"), morning.puzzle_language
    play = button(label, PlayToday(digest.day), ButtonStyle.primary, disabled=bool(preview_label))
    top = lines(
        f"### {t('morning-title', number=str(puzzle_number(digest.day)))}",
        small(languages()[words].name) if words and strings(words) is not t else None,
        role_mention(morning.role_id) if morning.role_id else None,
        t("morning-streak", current=current, best=best) if best else None,
    )
    yesterday = t("morning-nobody")
    if played := digest.yesterday:
        grouped, believable = (
            by_guesses(t, played, digest.day),
            [r for r in played if not r.too_lucky],
        )
        fact = _fact(t, believable, played[0], digest.day)
        heading = t("morning-yesterday", count=len(played))
        yesterday = lines(heading, grouped, _milestones(t, believable), fact)
    today = t("morning-first")
    if finished := list(map(marked_name, digest.today)):
        finished = finished[-_FINISHERS:] + finished[:-_FINISHERS]  # so that each gets a turn
        today = f"{t('morning-finished')} {wording.names(t, finished, _FINISHERS)}"
    return card(
        preview_label,
        top,
        separator(),
        yesterday,
        separator() if digest.podiums else None,
        *(podium_text(t, podium) for podium in digest.podiums),
        separator(),
        small(today),
        [play, learn_button(t)],
        list(below),
        accent=Accent.OVER if preview_label else Accent.WON,
    )


def _milestones(t: Strings, results: Sequence[Listing]) -> str:
    reached = sorted({result.milestone for result in results if result.milestone}, reverse=True)
    return lines(
        *(
            t(
                "morning-milestone",
                days=days,
                names=wording.names(t, [plain(r.name) for r in results if r.milestone == days], 3),
            )
            for days in reached[:_MOST_MILESTONES]
        )
    )


def _fact(t: Strings, results: Sequence[Listing], first: Listing, day: int) -> str | None:
    """Return one fact about yesterday. It names no word, since that puzzle is still played."""
    facts = []
    lucky = max(results, key=lambda result: result.odds, default=None)
    if lucky and lucky.odds >= _LONG_ODDS:
        facts.append(t("fact-lucky", name=plain(lucky.name), odds=lucky.odds))
    if late := next((result for result in results if result.mistimed), None):
        facts.append(t("fact-mistimed", name=plain(late.name)))
    if facts:
        return facts[day % len(facts)]
    return None if first.too_lucky else t("fact-first", name=plain(first.name))
