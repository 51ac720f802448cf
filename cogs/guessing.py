"""Guessing, in any kind of game."""

import asyncio

from bot.client import Transwordle
from bot.cog import Cog, action, command
from bot.engine.typed import capitals
from bot.play.games.moves import read_word
from bot.play.refusal import Refused
from bot.ui.actions import GuessIn, OpenGuessBox, SubmitGuess
from bot.ui.interaction.reply import Reply
from bot.ui.views.chooser import game_chooser
from bot.ui.views.guess_box import guess_box, typed_word

_MODAL_WAIT_SECONDS = 1  # a modal cannot be deferred


class GuessingCog(Cog):
    @action(OpenGuessBox)
    async def open_box(self, reply: Reply, pressed: OpenGuessBox) -> None:
        match = self.services.matches.cache.peek(pressed.game_id)
        if match is None:
            try:
                async with asyncio.timeout(_MODAL_WAIT_SECONDS):
                    match = await self.match(pressed)
            except TimeoutError:
                await reply.show_modal(guess_box(reply.t, pressed.game_id, pressed.turn, None))
                return
        self.delivery.catch_up(reply, match, pressed.turn)
        board = self.board(reply, match, match.require_turn(reply.user_id).player)
        await reply.show_modal(guess_box(reply.t, match.id, match.game.turn, board))

    @action(SubmitGuess)
    async def submit(self, reply: Reply, submitted: SubmitGuess) -> None:
        match = await self.match(submitted)
        try:
            word = typed_word(reply.interaction.data)
            await self.services.moves.guess(match, reply.user_id, word, submitted.turn)
        except Refused:
            self.delivery.catch_up(reply, match, submitted.turn)
            raise
        await self.delivery.update(reply, match)

    @command("guess")
    async def guess(self, reply: Reply, word: str) -> None:
        matches = await self.services.matches.at_hand(reply.user_id)
        if len(matches) == 1:
            await self.services.moves.guess(matches[0], reply.user_id, word)
            await self.delivery.refresh(reply, matches[0])
            return
        options, refusals = [], []
        for match in matches:
            try:
                guess = GuessIn(match.id, match.game.turn, read_word(match.game.words, word))
                options.append((self.board(reply, match), guess))
            except Refused as refusal:
                refusals.append(refusal)
        if not options:  # a word that one alphabet can spell says more than a stray letter
            raise min(refusals, key=lambda refusal: refusal.reason == "bad-character")
        await reply.send(view=game_chooser(reply.t("which-game-guess"), options), private=True)

    @action(GuessIn)
    async def guess_in(self, reply: Reply, chosen: GuessIn) -> None:
        match = await self.match(chosen)
        await self.services.moves.guess(match, reply.user_id, chosen.word, chosen.turn)
        await self.delivery.refresh(reply, match, reply.t("guessed", word=capitals(chosen.word)))


async def setup(bot: Transwordle) -> None:
    await bot.add_cog(GuessingCog(bot))
