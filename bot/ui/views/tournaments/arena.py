"""Draws an arena's standings, and a player's private board in it."""

from discord import ButtonStyle

from bot.engine import Termination
from bot.features.tournaments.arena_games import ArenaGame, endings
from bot.features.tournaments.arena_scoring import DRAW_ROWS, Ending, on_a_streak
from bot.features.tournaments.tournament import Entrant
from bot.store.tournaments import Phase
from bot.ui import actions
from bot.ui.text.markup import countdown, lines, small
from bot.ui.views.components import Item, button
from bot.ui.views.duels.board import DuelBoard
from bot.ui.views.tournaments.card import TournamentCard


class ArenaCard(TournamentCard):
    most_listed = 20

    def rules(self) -> str:
        return self.t("arena-rules", minutes=self.tournament.length)

    def status(self) -> str:
        return self.t("arena-status", countdown=self.due())

    def facts(self, entrant: Entrant) -> str:
        if self.tournament.ended:
            return str(entrant.points)
        streak = " 🔥" * on_a_streak(endings(entrant))
        return f"{entrant.points}{streak}{' 💤' * (not entrant.ready and not entrant.playing)}"

    def legend(self) -> str:
        return self.t("arena-legend-over" if self.tournament.ended else "arena-legend")

    def playing_buttons(self) -> list[Item]:
        t, id_ = self.t, self.tournament.id
        return [
            button(t("button-pause"), actions.StepOut(id_)),
            button(t("button-watch"), actions.Watch(id_)),
        ]

    def again(self) -> Item:
        again = actions.StartArena(self.tournament.length, self.tournament.language)
        return button(self.t("button-arena-again"), again, ButtonStyle.primary)


class ArenaBoard(DuelBoard[ArenaGame]):
    def _entrant(self, side: int) -> Entrant | None:
        seat = self.match.seat_at(side)
        return self.match.tournament.entrants.get(seat.player.id) if seat else None

    def standing(self, side: int) -> str | None:
        entrant = self._entrant(side)
        entry = entrant.entries.get(self.match.id) if entrant else None
        if entrant is None or entry is None:
            return None
        so_far = sum(e.points for e in entrant.entries.values() if e.game_id <= entry.game_id)
        points = self.t("arena-points", points=so_far)
        extra = f"+{entry.points}" if self.match.ended else super().standing(side)
        return " · ".join(filter(None, (points, extra)))

    def status(self) -> str:
        t, arena = self.t, self.match.tournament
        if arena.ended:
            return lines(super().status(), t("arena-outlasted"), *self._places())
        time_left = small(t("arena-ends", countdown=countdown(arena.due_at or 0)))
        return lines(super().status(), time_left if arena.due_at else None)

    def result(self) -> str:
        outcome = self.match.game.outcome
        cut_short = outcome and outcome.termination is Termination.ABORTED
        return "" if cut_short and self.match.tournament.ended else super().result()

    def _places(self) -> list[str]:
        """Return where the two players ended in the arena."""
        arena = self.match.tournament
        standings = arena.standings() if arena.phase is Phase.OVER else []
        return [
            self.t(
                "arena-place",
                name=self.badge_and_name(side),
                place=place,
                count=len(standings),
                points=entrant.points,
            )
            for place, entrant in standings
            if (side := self.match.side_of(entrant.player.id)) is not None
        ]

    def afterword(self) -> str:
        t, arena, notes = self.t, self.match.tournament, []
        entrants = list(filter(None, map(self._entrant, (0, 1))))
        ended = {e.entries[self.match.id].ending for e in entrants}
        if Ending.EMPTY_DRAW in ended:
            notes.append(small(t("arena-empty-draw", rows=DRAW_ROWS)))
        elif ended == {Ending.UNCOUNTED, Ending.LOSS}:
            notes.append(small(t("arena-thrown")))
        if arena.ended:
            late = arena.phase is Phase.OVER and ended == {Ending.UNCOUNTED}
            end = t("arena-too-late" if late else f"tournament-ended-{arena.phase}")
            return lines(*notes, end, *self._places())
        if self.for_spectator:
            return lines(*notes, small(t("arena-watching")))
        paused = [side for side in (0, 1) if (e := self._entrant(side)) and not e.ready]
        notes += [t("arena-paused", name=self.name(side)) for side in paused]
        return lines(*notes, small(t("arena-next")))

    def ending_buttons(self) -> list[Item]:
        t, arena = self.t, self.match.tournament
        play = button(t("button-play-now"), actions.Play(arena.id), ButtonStyle.primary)
        pause = button(t("button-pause"), actions.StepOut(arena.id))
        return [play, pause] * (not arena.ended) + self.review_button()
