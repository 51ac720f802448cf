"""Handles guesses, in any kind of game."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from bot.client import Transwordle
from bot.cog import Cog, action, command
from bot.core.match import Match
from bot.core.mode import Mode
from bot.core.moves import read_word
from bot.core.refusal import Refused
from bot.features.duels.arranged import SeriesPause
from bot.store.database import StorageError
from bot.ui.actions import ANY_GAME, GuessIn, OpenGuessBox, SubmitGuess, TryAgain
from bot.ui.interaction.reply import Reply
from bot.ui.text.markup import countdown
from bot.ui.views.chooser import game_chooser, game_label
from bot.ui.views.guess_box import guess_box
from bot.ui.views.refusals import Overtaken, RefusedGuess

_MODAL_WAIT_SECONDS = 1  # a modal cannot be deferred
# If several games refuse a word, the refusal with the lowest number here is shown. One that is not
# listed counts as 0: "not in the dictionary" says more than "not in this alphabet".
_LEAST_TELLING = {"bad-character": 1, "not-your-turn": 2}


class GuessingCog(Cog):
    def __init__(self, bot: Transwordle) -> None:
        super().__init__(bot)
        self.matches, self.moves = bot.core.matches, bot.core.moves
        self.at_hand = bot.features.at_hand

    @action(OpenGuessBox)
    async def open_box(self, reply: Reply, pressed: OpenGuessBox) -> None:
        if match := await self._load_in_time(pressed.game_id):
            self.delivery.repaint_if_stale(reply, match, pressed.turn)
        try:
            await self._show_box(reply, match, SubmitGuess(pressed.game_id, pressed.turn))
        except Refused:
            if match:
                await self.delivery.update_if_stale(reply, match, pressed.turn)
            raise

    @action(TryAgain)
    async def try_again(self, reply: Reply, retry: TryAgain) -> None:
        reply.answers_a_refusal = True
        with _offering_retry(retry.game_id, retry.typed):
            match = None if retry.game_id == ANY_GAME else await self._load_in_time(retry.game_id)
            submit = SubmitGuess(match.id if match else ANY_GAME, 0, after_refusal=True)
            await self._show_box(reply, match, submit, retry.typed)

    @action(SubmitGuess)
    async def submit(self, reply: Reply, submitted: SubmitGuess) -> None:
        reply.answers_a_refusal = submitted.after_refusal
        word = reply.typed
        if submitted.game_id == ANY_GAME:
            await self.guess(reply, word)
            return
        match = await self.match(submitted)
        try:
            await self._play(reply, match, word, submitted.turn)
        except Refused:
            self.delivery.repaint_if_stale(reply, match, submitted.turn)
            raise
        if submitted.after_refusal:
            await self.delivery.show_move(reply, match, in_place=True)
        else:
            await self.delivery.update(reply, match)

    @command("guess")
    async def guess(self, reply: Reply, word: str) -> None:
        matches = await self.at_hand.of(reply.user_id, reply.place)
        missed = await self.at_hand.just_ended(reply.user_id, matches)
        for pause in self.bot.core.activities.of(reply.user_id, SeriesPause):
            if pause.claims or not matches:
                raise Refused("series-pause", countdown=countdown(pause.duel.next_game_at or 0))
        if not any(match.claims for match in matches):
            self.bot.features.training.rushes.require_none_running(reply.user_id)
        if not matches:
            raise Refused("duel-just-ended" if _was_duel(missed) else "no-game")
        if len(matches) == 1 and not missed:
            await self._play(reply, matches[0], word)
            await self.delivery.show_move(reply, matches[0], in_place=reply.answers_a_refusal)
        else:
            await self._ask_which(reply, matches, word, missed)

    @action(GuessIn)
    async def guess_in(self, reply: Reply, chosen: GuessIn) -> None:
        match = await self.match(chosen)
        await self._play(reply, match, chosen.word, chosen.turn, in_place=True)
        await self.delivery.show_move(reply, match, in_place=True)

    async def _play(
        self,
        reply: Reply,
        match: Match,
        word: str,
        turn: int | None = None,
        *,
        in_place: bool = False,
    ) -> None:
        """Play the word, or refuse in a way that lets the player send it again."""
        player = await self.caller(reply)
        try:
            with _offering_retry(match.id, word):
                self.bot.features.house_rules.require_allowed(match, player.id, word)
                await self.moves.guess(match, player, word, turn)
        except Refused as refusal:
            if refusal.reason != "overtaken":
                raise
            with _offering_retry(match.id, word):
                resend = GuessIn(match.id, match.game.turn, read_word(match.game.words, word))
            raise Overtaken(self.board(reply, match, player), resend) from None
        await match.mode.after_guess(match, reply.place)
        reply.answers_a_refusal |= in_place  # so that what was clicked stays, to show the move
        self.bot.refusals.clear(reply)

    async def _ask_which(
        self, reply: Reply, matches: list[Match], word: str, missed: Mode[Any] | None
    ) -> None:
        """Ask which game the word is for, among those that would take it now."""
        options, refusals = [], []
        for match in matches:
            try:
                match.turns.require_turn(match.game, await self.caller(reply))
                guess = GuessIn(match.id, match.game.turn, read_word(match.game.words, word))
                options.append((game_label(self.board(reply, match), reply.user_id), guess))
            except Refused as refusal:
                refusals.append(refusal)
        if _was_duel(missed) and not options:  # Try again would lead into another game
            raise Refused("duel-just-ended")
        if not options:
            with _offering_retry(ANY_GAME, word):
                raise min(refusals, key=lambda refusal: _LEAST_TELLING.get(refusal.reason, 0))
        key = "which-game-guess" if len(options) > 1 else "which-game-fits"
        if missed:
            key = "which-game-after-duel" if _was_duel(missed) else "which-game-after-game"
        view = game_chooser(reply.t, reply.t(key), options)
        if reply.answers_a_refusal and reply.interaction.message:
            await reply.update(view)
        else:
            await reply.send(view=view, private=True)
        self.bot.refusals.clear(reply)

    async def _load_in_time(self, game_id: int) -> Match | None:
        """Return a game, or None if loading it would make a modal too late."""
        if match := self.matches.cache.peek(game_id):
            return match
        try:
            async with asyncio.timeout(_MODAL_WAIT_SECONDS):
                return await self.matches.get(game_id)
        except TimeoutError:
            return None

    async def _show_box(
        self, reply: Reply, match: Match | None, submit: SubmitGuess, typed: str = ""
    ) -> None:
        board = None
        if match:
            player = await self.caller(reply)
            match.turns.require_turn(match.game, player)
            board = self.board(reply, match, player)
            submit = replace(submit, turn=match.game.turn)
        await reply.show_modal(guess_box(reply.t, submit, board, typed))


def _was_duel(missed: Mode[Any] | None) -> bool:
    return missed is not None and missed.live and missed.sides > 1


@contextmanager
def _offering_retry(game_id: int, typed: str) -> Iterator[None]:
    """Have a refusal offer what was typed again."""
    try:
        yield
    except Refused as refusal:
        raise RefusedGuess(refusal, TryAgain.of(game_id, typed)) from None
    except StorageError:
        raise RefusedGuess(Refused("storage-failed"), TryAgain.of(game_id, typed)) from None


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(GuessingCog(bot))
