"""Provides phrases and charts that several views share."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from urllib.parse import quote

from bot.engine.game import SOLO_TRIES
from bot.engine.typed import capitals
from bot.engine.words import languages, spelling
from bot.store.podiums import Score
from bot.store.records import Result
from bot.ui.text.markup import clock, countdown, lines, mention, small
from bot.ui.text.names import plain
from bot.ui.text.strings import Strings

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_BARS = "▁▂▃▄▅▆▇█"
_SPARKLINE_LENGTH = 16


def place_mark(place: int, earned: bool = True) -> str:
    return _MEDALS[place] if earned and place in _MEDALS else f"`{place}`"


def score_line(score: Score, without_medal: Container[int] = ()) -> str:
    mark = place_mark(score.place, earned=score.player_id not in without_medal)
    return f"{mark} {plain(score.name)} · {score.points}"


def score_page(
    t: Strings, shown: Sequence[Score], own: Score | None, without_medal: Container[int] = ()
) -> list[str]:
    """Return the lines of a table's page, with the viewer's marked or else added below."""
    rows = [score_line(score, without_medal) + " ◂" * (score == own) for score in shown]
    if own and own not in shown:
        rows += [t("leaderboard-own"), score_line(own, without_medal)]
    return rows


def spelt(language: str, word: str) -> str:
    """Return a word in capitals, with its accents."""
    return capitals(spelling(language, word))


def language_names(codes: Iterable[str]) -> str:
    return ", ".join(sorted(languages()[code].name for code in codes))


def meaning_link(t: Strings, language: str, word: str) -> str:
    edition, page = languages()[language].wiktionary, quote(spelling(language, word))
    return f"[{t('meaning')}](<https://{edition}.wiktionary.org/wiki/{page}>)"


def deadline(t: Strings, time: float) -> str:
    # The countdown can freeze on phones, so the clock time stands beside it.
    return t("turn-ends", countdown=countdown(time), clock=clock(time))


def rating(value: int, provisional: bool) -> str:
    return f"{value}?" if provisional else str(value)


def names(t: Strings, all_names: Sequence[str], most: int) -> str:
    """List up to `most` escaped names, and say how many more there are."""
    shown = ", ".join(all_names[:most])
    left_out = len(all_names) - most
    return f"{shown} {t('and-more', count=left_out)}" if left_out > 0 else shown


def name_or_mention(player_id: int, name: str | None) -> str:
    return plain(name) if name else mention(player_id)


def sparkline(values: Sequence[int]) -> str:
    """Draw values as bars, sampled to fit a phone's line. The first and the last are kept."""
    count = min(len(values), _SPARKLINE_LENGTH)
    shown = [values[n * (len(values) - 1) // max(count - 1, 1)] for n in range(count)]
    low, span = min(shown), max(shown) - min(shown) or 1
    return "".join(_BARS[round((value - low) * (len(_BARS) - 1) / span)] for value in shown)


def record(t: Strings, results: Counter[str]) -> str:
    won, lost, drawn = (results[result] for result in (Result.WIN, Result.LOSS, Result.DRAW))
    return t("stats-record", won=won, lost=lost, drawn=drawn)


def wins_chart(t: Strings, games: Sequence[tuple[str, int]]) -> str | None:
    wins = Counter(guesses for result, guesses in games if result == Result.WIN)
    bars = [(str(n), wins[n]) for n in range(1, SOLO_TRIES + 1)]
    return lines(small(t("stats-chart")), _bar_chart(bars)) if wins else None


def _bar_chart(counts: Sequence[tuple[str, int]]) -> str:
    """Draw labelled counts as a chart that is narrow enough for a phone."""
    most = max(1, *(count for _, count in counts))
    bars = [f"{label:>2} {'█' * -(-count * 14 // most) or '·'} {count}" for label, count in counts]
    return "```\n" + "\n".join(bars) + "\n```"
