"""The leaderboard and the stats card."""

from discord import ui

from bot.engine.game import SOLO_TRIES
from bot.play.ratings import is_provisional
from bot.store.records import Kind, Result
from bot.store.standings import GLOBAL, Board, Order, Page, Standing
from bot.store.stats import Stats
from bot.ui import wording
from bot.ui.components import Action, card, pager
from bot.ui.markup import lines, plain, small
from bot.ui.strings import Strings

PAGE_SIZE = 10
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def _rating(standing: Standing) -> str:
    return wording.rating(standing.rating, is_provisional(standing.rated_duels))


def leaderboard_card(t: Strings, board: Board, page: Page, caller_id: int) -> ui.LayoutView:
    scope = "global" if board.guild_id == GLOBAL else "server"
    which = (t(f"scope-{scope}"), t(f"order-{board.order}"), t(f"period-{board.period}"))
    heading = lines(f"### {t('leaderboard-title')}", small(" · ".join(which)))
    if not page.standings:
        return card(heading, t("leaderboard-empty"))

    def line(standing: Standing) -> str:
        # By stored name: a mention of someone who has left the server shows as a bare number.
        place = _MEDALS.get(standing.place, f"`{standing.place}`")
        wins, rating = str(standing.wins), _rating(standing)
        if board.order is Order.WINS:
            wins = f"**{wins}**"
        else:
            rating = f"**{rating}**"
        return f"{place} {plain(standing.name)} · {wins}–{standing.losses} · {rating}"

    own = lines(t("leaderboard-own"), line(page.own)) if page.own else t("leaderboard-absent")
    footer = small(t("leaderboard-footer", page=page.number + 1, pages=page.pages))
    fields = (caller_id, scope, board.period, board.order)
    turn = pager(t, page.number, page.pages, Action.LEADERBOARD_PAGE, *fields)
    return card(
        lines(heading, *map(line, page.standings)), ui.Separator(), lines(own, footer), turn
    )


def stats_card(t: Strings, name: str, stats: Stats, viewer: str | None) -> ui.LayoutView:
    """`viewer` names whoever asked, if that is another player."""

    def record(kind: Kind) -> dict[str, int]:
        won, lost, drawn = (stats.results[kind, r] for r in (Result.WIN, Result.LOSS, Result.DRAW))
        return {"won": won, "lost": lost, "drawn": drawn, "games": won + lost + drawn}

    solo = record(Kind.SOLO)
    bars = [(str(n), stats.solo_guesses[n]) for n in range(1, SOLO_TRIES + 1)]
    percent = round(100 * solo["won"] / max(solo["games"], 1))
    alone = lines(
        f"### {t('stats-title', name=plain(name))}",
        t("stats-solo", games=solo["games"], percent=percent),
        t("stats-streak", **stats.solo_streak._asdict()),
        lines(small(t("stats-chart")), wording.bar_chart(bars)),
        t("stats-daily", **record(Kind.DAILY)),
        t("stats-daily-streak", **stats.daily_streak._asdict()),
    )
    standing, met = stats.standing, stats.head_to_head
    versus = {"won": met[Result.WIN], "lost": met[Result.LOSS], "drawn": met[Result.DRAW]}
    provisional = standing and is_provisional(standing.rated_duels)
    duels = lines(
        *(
            f"**{t(f'stats-{kind}')}** · {t('stats-record', **record(kind))}"
            for kind in (Kind.FRIENDLY, Kind.RANKED, Kind.PRACTICE)
        ),
        t("stats-rating", rating=_rating(standing), place=standing.place)
        if standing
        else t("stats-unrated"),
        small(t("provisional-note")) if provisional else None,
        viewer and t("stats-head-to-head", name=plain(viewer), record=t("stats-record", **versus)),
    )
    return card(alone, ui.Separator(), duels)
