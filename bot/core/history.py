"""Lists a player's games: those that wait for them, then the other open ones, then the finished."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core.match import Match
from bot.core.matches import Matches
from bot.core.showable import Showable
from bot.store import games


class HistoryPage(NamedTuple):
    number: int
    pages: int
    subjects: list[Showable]
    ended_at: dict[int, float]  # by game


async def page(
    matches: Matches, player_id: int, proposals: Sequence[Showable], number: int, size: int
) -> HistoryPage:
    """Return a page of the list, or the nearest page if there is none with that number.

    `proposals`, such as challenges, come between the open games and the finished ones.
    """

    def urgency(match: Match) -> tuple[bool, float]:
        return match.side_of(player_id) != match.game.to_move, match.deadline or float("inf")

    unfinished = sorted(await matches.unfinished(player_id), key=urgency)
    finished = await matches.db.read_slow(games.finished, player_id, matches.modes.kinds())
    at_hand = {subject.id: subject for subject in (*unfinished, *proposals)}
    ids = list(dict.fromkeys([*at_hand, *finished]))
    pages = max(1, -(-len(ids) // size))
    number = max(0, min(number, pages - 1))
    shown = [at_hand.get(id_) or await matches.get(id_) for id_ in ids[number * size :][:size]]
    return HistoryPage(number, pages, shown, finished)
