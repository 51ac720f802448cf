"""Phrases that several views of a game share."""

from collections.abc import Sequence

from bot.engine import Termination
from bot.engine.game import SOLO_TRIES
from bot.play.daily import puzzle_number
from bot.store.records import Kind, Table
from bot.ui.markup import clock, countdown, mention, plain
from bot.ui.strings import Strings

_BADGES = ("🦊", "🐼")  # told apart by shape, so in any palette


def badge(table: Table, side: int) -> str:
    return "🤖" if table.is_computer(side) else _BADGES[side]


def names(t: Strings, table: Table, guild_id: int | None) -> list[str]:
    """Each side, as read in a server. Only its own people can be mentioned there."""

    def name(side: int) -> str:
        seat = table.seats[side]
        if seat.player is None:
            return t("computer") if table.is_computer(side) else t("deleted-player")
        at_home = guild_id is not None and seat.guild_id == guild_id
        return mention(seat.player.id) if at_home else plain(seat.player.name)

    return [name(side) for side in range(len(table.seats))]


def title(t: Strings, table: Table) -> str:
    if table.day is not None:
        return t("title-daily", number=str(puzzle_number(table.day)))
    if table.kind is Kind.PRACTICE:
        return t("title-practice", level=t(f"level-{table.level}"))
    return t(f"title-{table.kind}")


def trail(words: Sequence[str]) -> str:
    return " → ".join(words).upper()


def deadline(t: Strings, time: float) -> str:
    # The countdown can freeze on phones, so the clock time stands beside it.
    return t("turn-ends", countdown=countdown(time), clock=clock(time))


def result(t: Strings, table: Table, who: Sequence[str]) -> str:
    game = table.game
    assert game.outcome
    termination, winner = game.outcome
    if termination is Termination.ABORTED:
        return t("result-aborted")
    if termination is Termination.OUT_OF_WORDS:
        return t("result-draw")
    if winner is None or not table.is_duel:
        return t(f"result-solo-{termination}", guesses=len(game.guesses), tries=SOLO_TRIES)
    return t(f"result-duel-{termination}", winner=who[winner], loser=who[1 - winner])


def rating(value: int, provisional: bool) -> str:
    return f"{value}?" if provisional else str(value)


def bar_chart(counts: Sequence[tuple[str, int]], marked: str | None = None) -> str:
    """Narrow enough for a phone."""
    most = max(1, *(count for _, count in counts))
    bars = [
        f"{label:>2} {'█' * -(-count * 14 // most) or '·'} {count}{' ◂' * (label == marked)}"
        for label, count in counts
    ]
    return "```\n" + "\n".join(bars) + "\n```"
