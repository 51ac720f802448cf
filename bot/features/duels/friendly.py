"""Defines the live duels that count for nothing."""

from bot.features.duels.arranged import ArrangedDuel, ArrangedMode

RELAXED_TURN_SECONDS = 120


class FriendlyMode(ArrangedMode[ArrangedDuel]):
    kind = "friendly"
    duel_type = ArrangedDuel


class RelaxedMode(ArrangedMode[ArrangedDuel]):
    kind = "relaxed"
    duel_type = ArrangedDuel
