"""Lists a player's games: those that wait for them, then the other open ones, then the finished."""

from typing import NamedTuple

from bot.core.match import Match
from bot.core.matches import Matches
from bot.store import games


class HistoryPage(NamedTuple):
    number: int
    pages: int
    matches: list[Match]


async def page(matches: Matches, player_id: int, number: int, size: int) -> HistoryPage:
    """Return a page of the list, or the nearest page if there is none with that number."""

    def urgency(match: Match) -> tuple[bool, float]:
        return match.side_of(player_id) != match.game.to_move, match.deadline or float("inf")

    unfinished = sorted(await matches.unfinished(player_id), key=urgency)
    finished = await matches.db.read_slow(games.finished, player_id, matches.modes.kinds())
    ids = list(dict.fromkeys([*(match.id for match in unfinished), *finished]))
    pages = max(1, -(-len(ids) // size))
    number = max(0, min(number, pages - 1))
    return HistoryPage(number, pages, [await matches.get(n) for n in ids[number * size :][:size]])
