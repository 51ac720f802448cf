"""People who keep to one mode, so that every soak reaches those that random play seldom does."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from bot.engine import load_words
from bot.engine.deduction import fitting
from scripts.loopback.gateway import Json
from scripts.loopback.people import People, button, clues
from scripts.loopback.process import Bot


@dataclass
class Regulars:
    """Each method takes one step, from whatever state the last life left."""

    people: People
    bot: Bot
    random: Random

    async def tournament(
        self, command: str, options: dict[str, float], channel: int, players: Sequence[int]
    ) -> None:
        people, host, who = self.people, players[0], self.random.choice(players)
        phases = self.bot.sql(
            "SELECT phase FROM tournaments WHERE channel_id = ?"
            " AND phase IN ('lobby', 'playing', 'break')",
            channel,
        )
        if phases == [("lobby",)]:
            for guest in players[1:]:
                await people.click(guest, self._newest(0, channel, "join"), "join")
            await people.click(host, self._newest(0, channel, "join"), "start")
        elif not phases:
            await people.slash(host, command, channel, **options)
        elif self.random.random() < 0.2:
            await people.click(who, self._newest(0, channel, "play"), "play")
        else:
            await self._guess(who, self._newest(who, channel, "guess"), "guess")

    async def training(self, channel: int, who: int) -> None:
        people, mode = self.people, self.random.choice(("puzzle", "rush"))
        board = people.shown(await people.slash(who, f"transwordle {mode}", channel))
        if button(board, "rush-start"):
            await people.click(who, board, "rush-start")
        for _ in range(3):
            await self._guess(who, board, f"{mode}-guess")
        if self.random.random() < 0.3:
            await people.click(who, board, "rush-stop" if mode == "rush" else "puzzle-solution")

    async def _guess(self, who: int, board: Json, action: str) -> None:
        words = load_words("en")
        word = self.random.choice(fitting(words, clues(board)) or words.answers)
        await self.people.submit(await self.people.click(who, board, action), board, word)

    def _newest(self, who: int, channel: int, action: str) -> Json:
        return [m for m in self.people.visible_to(who, channel) if button(m, action)][-1]
