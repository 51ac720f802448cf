"""A game's board."""

from collections.abc import Sequence
from dataclasses import dataclass

from discord import ButtonStyle, ui

from bot.engine import Termination
from bot.engine.game import FREE_SKIPS, SOLO_TRIES
from bot.play.scheduler import DAY_SECONDS
from bot.store.records import Kind, Table
from bot.ui import wording
from bot.ui.components import Accent, Action, Item, button, card, pager
from bot.ui.grid import Look
from bot.ui.markup import countdown, lines, room_for, small
from bot.ui.strings import Strings

MIN_ROWS = 15  # this many always fit, and make a page of My view
_DUEL_HEIGHT = 5
_SHORT_TRAIL = 12


@dataclass(slots=True)
class Board:
    table: Table
    t: Strings
    look: Look
    guild_id: int | None  # where it is read
    now: float

    def message(self) -> ui.LayoutView:
        return card(self._fitted(), self._buttons(), accent=self._accent())

    def page(self, number: int | None) -> ui.LayoutView:
        """A page of My view; the last unless another is asked for."""
        t, game = self.t, self.table.game
        count = len(game.guesses)
        pages = max(1, -(-count // MIN_ROWS))
        number = pages - 1 if number is None else max(0, min(number, pages - 1))
        # Pages are cut from the newest row back, so that the last page is a full one.
        stop = count - (pages - 1 - number) * MIN_ROWS
        start = max(0, stop - MIN_ROWS)
        note = t("rows-shown", first=start + 1, last=stop, count=count) if pages > 1 else None
        trail = game.trail[start : stop if stop < count else None]
        shown = ["…"] * (start > 0) + list(trail) + ["…"] * (stop < count)
        turn = pager(t, number, pages, Action.MY_VIEW_PAGE, self.table.id)
        return card(self._text(range(start, stop), note, shown), turn, accent=self._accent())

    def rows(self, indices: Sequence[int]) -> list[str]:
        rows = map(self.table.game.row, indices)
        if self.table.is_duel:
            return [f"{self.look.row(row)} {wording.badge(self.table, row.side)}" for row in rows]
        return list(map(self.look.row, rows))

    def _fitted(self) -> str:
        """As much of the game as a message holds."""
        game = self.table.game
        count = len(game.guesses)
        if count <= MIN_ROWS:
            return self._text(range(count), None, game.trail)
        (row,) = self.rows([0])  # every row takes the same room
        fewest = range(count)[-MIN_ROWS:]
        note = self.t("rows-hidden", count=count)
        # The whole trail matters more than a sixteenth row, so it is the last to be cut.
        for trail in (game.trail, (game.trail[0], "…", *game.trail[-_SHORT_TRAIL:])):
            if (spare := room_for(row, self._text(fewest, note, trail))) >= 0:
                break
        if count <= MIN_ROWS + spare:
            return self._text(range(count), None, trail)
        newest_copies = {guess.word: index for index, guess in enumerate(game.guesses)}.values()
        shown = sorted(newest_copies)[-(MIN_ROWS + spare) :]
        if len(shown) < MIN_ROWS:  # so few different words that repeats fill the rest
            shown = sorted(list(dict.fromkeys([*shown, *reversed(fewest)]))[:MIN_ROWS])
        return self._text(shown, self.t("rows-hidden", count=count - len(shown)), trail)

    def _text(self, indices: Sequence[int], note: str | None, trail: Sequence[str]) -> str:
        table, t, look = self.table, self.t, self.look
        game = table.game
        who = wording.names(t, table, self.guild_id)
        rows = self.rows(indices)
        if not game.outcome:
            rows += [look.empty_row()] * self._empty_rows()
        top = lines(
            f"### {wording.title(t, table)}", *self._players(who), note and small(note), *rows
        )
        if game.outcome:
            return f"{top}\n\n{self._ending(who, trail)}"
        hint = look.legend(t) if game.guesses else small(t("board-hint"))
        return lines(top, hint, look.keyboard(t, game.keyboard), self._turn(who))

    def _empty_rows(self) -> int:
        played = len(self.table.game.guesses)
        if self.look.kit is None:  # blank rows are noise to a screen reader
            return int(not played)
        return max(0, (_DUEL_HEIGHT if self.table.is_duel else SOLO_TRIES) - played)

    def _players(self, who: list[str]) -> list[str]:
        table, t, game = self.table, self.t, self.table.game
        if not table.is_duel:
            attempt = t("try", number=len(game.guesses) + 1, tries=SOLO_TRIES)
            return [who[0] if game.outcome else f"{who[0]} · {attempt}"]
        listed = []
        for side, seat in enumerate(table.seats):
            facts = [f"{wording.badge(table, side)} {who[side]}"]
            if seat.rating:
                before, after, provisional = seat.rating
                rating = wording.rating(after, provisional)
                facts.append(t("rating-change", rating=rating, change=f"{after - before:+}"))
            elif not table.is_computer(side) and not game.outcome:
                facts.append(t("skips", used=game.skips(side), free=FREE_SKIPS))
            listed.append(" · ".join(facts))
        return listed

    def _turn(self, who: list[str]) -> str | None:
        table, t, game = self.table, self.t, self.table.game
        if not table.is_duel:
            return None
        side = game.to_move
        mover = f"{wording.badge(table, side)} {who[side]}"
        skipped = game.turn > (game.guesses[-1].turn + 1 if game.guesses else 0)
        if table.is_computer(side):
            status = t("turn-computer")
        elif table.deadline is None:
            status = t("turn-of", name=mover)
        elif table.waiting_for_board:
            status = t("turn-board-lost", name=mover, countdown=countdown(table.deadline))
        else:
            status = lines(t("turn-of", name=mover), wording.deadline(t, table.deadline))
        return lines(
            t("turn-skipped", name=who[1 - side]) if skipped else None,
            status,
            t("turn-last-chance") if game.skips(side) == FREE_SKIPS else None,
        )

    def _ending(self, who: list[str], trail: Sequence[str]) -> str:
        table, t, game = self.table, self.t, self.table.game
        rated = [seat.rating for seat in table.seats if seat.rating]
        walkover = table.kind is Kind.RANKED and len(rated) == 1 and len(table.players) == 2
        offer = table.open_offer(self.now)
        key = "rematch-offered"
        if offer and table.kind is Kind.RANKED:
            key = "rematch-offered-ranked" if offer.ranked else "rematch-offered-over-limit"
        return lines(
            wording.result(t, table, who),
            t("last-word", word=game.hidden.upper()),
            f"{t('trail')} {wording.trail(trail)}",  # Fluent caps a variable at 1,000 characters
            small(t("walkover")) if walkover else None,
            small(t("provisional-note")) if any(r.provisional for r in rated) else None,
            self._daily_results() if table.day is not None else None,
            t(key, name=who[offer.side]) if offer else None,
        )

    def _daily_results(self) -> str:
        table, t, game = self.table, self.t, self.table.game
        assert table.day is not None
        assert game.outcome
        own = len(game.guesses) if game.outcome.termination is Termination.SOLVED else 0
        others = {n: count - (n == own) for n, count in (table.tally or {}).items()}
        chart = None
        if total := sum(others.values()):
            bars = [(str(n or "X"), others.get(n, 0)) for n in (*range(1, SOLO_TRIES + 1), 0)]
            chart = lines(t("daily-others", count=total), wording.bar_chart(bars, str(own or "X")))
        elif table.tally:
            chart = t("daily-first")
        next_at = (table.day + 1) * DAY_SECONDS
        if next_at <= self.now:
            return lines(chart, t("daily-next-ready"))
        return lines(chart, t("daily-next", countdown=countdown(next_at)))

    def _buttons(self) -> list[Item]:
        table, t, game = self.table, self.t, self.table.game
        primary = ButtonStyle.primary
        my_view = [button(t("button-my-view"), Action.MY_VIEW, table.id)] if table.is_duel else []
        if not game.outcome:
            guess = button(t("button-guess"), Action.GUESS, table.id, game.turn, style=primary)
            leave = t("button-leave") if table.is_duel else t("button-give-up")
            return [guess, *my_view, button(leave, Action.LEAVE, table.id)]
        review = button(t("button-review"), Action.REVIEW, table.id)
        if table.is_duel:
            rematch = button(t("button-rematch"), Action.REMATCH, table.id, style=primary)
            return [review, *my_view] if table.rematched else [rematch, review, *my_view]
        again = button(t("button-play-again"), Action.PLAY_SOLO, game.words.language, style=primary)
        return [again, review, button(t("button-share"), Action.SHARE, table.id)]

    def _accent(self) -> Accent:
        outcome = self.table.game.outcome
        if outcome is None:
            return Accent.PLAYING
        if outcome.termination is not Termination.SOLVED:
            return Accent.OVER
        return Accent.WON_HIGH_CONTRAST if self.look.high_contrast else Accent.WON
