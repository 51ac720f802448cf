"""The relaxed duel: live, with two minutes a turn."""

from bot.modes.duel import DuelMode
from bot.play.games.match import Match

TURN_SECONDS = 120


class RelaxedMode(DuelMode):
    kind = "relaxed"

    def turn_seconds(self, match: Match, side: int) -> float:
        return TURN_SECONDS
