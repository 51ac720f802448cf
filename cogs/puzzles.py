"""Handles puzzles."""

from discord import app_commands

from bot.client import Transwordle
from bot.cog import LANGUAGES, Cog, action, choices, command, require_offered
from bot.core.refusal import Refused
from bot.engine.puzzles import Kind
from bot.store.puzzles import Attempt
from bot.ui import actions
from bot.ui.discord_internals import Layout
from bot.ui.interaction.reply import Reply
from bot.ui.views.components import card
from bot.ui.views.guess_box import word_box
from bot.ui.views.starters import training
from bot.ui.views.training.puzzle_board import position, puzzle_card
from cogs.languages import offer_own_language


class PuzzlesCog(Cog):
    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.puzzles = bot.features.training.puzzles

    @command("transwordle puzzle")
    @app_commands.choices(kind=choices("kind", Kind), language=LANGUAGES)
    async def puzzle(
        self, reply: Reply, kind: str | None = None, language: str | None = None
    ) -> None:
        await self.next(reply, actions.NextPuzzle(kind or "", language or ""))
        await offer_own_language(self, reply, language)

    @action(actions.NextPuzzle)
    async def next(self, reply: Reply, asked: actions.NextPuzzle) -> None:
        kind = Kind(require_offered(asked.wish, list(Kind))) if asked.wish else None
        attempt = await self.puzzles.next(
            await self.caller(reply), reply.place, kind, asked.language
        )
        as_asked = asked.wish in ("", attempt.puzzle.kind) and asked.language in (
            "",
            attempt.language,
        )
        other = None if as_asked else Refused("puzzle-open")
        view = reply.above(other, await self._card(reply, attempt, asked.wish))
        await _show(reply, view, in_place=asked.in_place)

    @action(actions.ReviewPuzzle)
    async def from_review(self, reply: Reply, asked: actions.ReviewPuzzle) -> None:
        attempt = await self.puzzles.from_review(await self.caller(reply), await self.match(asked))
        done = card(reply.t("puzzle-review-done"), training(reply.t))
        view = await self._card(reply, attempt, "") if attempt else done
        await _show(reply, view, in_place=asked.in_place)

    @action(actions.OpenPuzzleBox)
    async def open_box(self, reply: Reply, pressed: actions.OpenPuzzleBox) -> None:
        attempt = await self.puzzles.get(reply.user_id, pressed.puzzle_id)
        if attempt.progress.ending or attempt.progress.stage != pressed.stage:
            await _show(reply, await self._card(reply, attempt, pressed.wish))
            return
        look = self.renderer.look(attempt.language, await self.caller(reply))
        submit = actions.SubmitPuzzle(attempt.id, pressed.stage, pressed.wish)
        await reply.show_modal(word_box(reply.t, submit, position(reply.t, look, attempt)))

    @action(actions.SubmitPuzzle)
    async def submit(self, reply: Reply, sent: actions.SubmitPuzzle) -> None:
        attempt, refused = await self.puzzles.get(reply.user_id, sent.puzzle_id), None
        try:
            attempt = await self.puzzles.guess(attempt, reply.place, sent.stage, reply.typed)
        except Refused as refusal:
            refused = refusal
        await _show(reply, reply.above(refused, await self._card(reply, attempt, sent.wish)))

    @action(actions.PuzzleHint)
    async def hint(self, reply: Reply, asked: actions.PuzzleHint) -> None:
        attempt = await self.puzzles.get(reply.user_id, asked.puzzle_id)
        attempt = await self.puzzles.hint(attempt, reply.place, asked.stage, asked.number)
        await _show(reply, await self._card(reply, attempt, asked.wish))

    @action(actions.ShowSolution)
    async def show_solution(self, reply: Reply, asked: actions.ShowSolution) -> None:
        attempt = await self.puzzles.get(reply.user_id, asked.puzzle_id)
        attempt = await self.puzzles.show_solution(attempt, reply.place, asked.stage)
        await _show(reply, await self._card(reply, attempt, asked.wish))

    async def _card(self, reply: Reply, attempt: Attempt, wish: str) -> Layout:
        look = self.renderer.look(attempt.language, await self.caller(reply))
        rating = await self.puzzles.rating(reply.user_id)
        return puzzle_card(reply.t, look, attempt, rating, wish)


async def _show(reply: Reply, view: Layout, *, in_place: bool = True) -> None:
    await (reply.update_or_send(view) if in_place else reply.send(view=view, private=True))


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(PuzzlesCog(bot))
