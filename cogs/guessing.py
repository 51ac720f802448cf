"""Guessing and leaving, in any kind of game."""

import asyncio

from discord import ui

from bot.engine.words import languages
from bot.play.refusal import Refused
from bot.play.tables import read_word
from bot.store.records import Kind, Table, Terms
from bot.ui import wording
from bot.ui.components import Action, Item, button, card, confirmation
from bot.ui.guess_modal import guess_modal, typed_word
from bot.ui.reply import Reply
from cogs.base import Feature, action, command

_MODAL_WAIT_SECONDS = 1  # a modal cannot be deferred


class Guessing(Feature):
    @action(Action.GUESS)
    async def open_modal(self, reply: Reply, game_id: str, turn: str) -> None:
        table = self.play.tables.cache.peek(int(game_id))
        if table is None:
            try:
                async with asyncio.timeout(_MODAL_WAIT_SECONDS):
                    table = await self.table(game_id)
            except TimeoutError:
                await reply.show_modal(guess_modal(reply.t, int(game_id), int(turn), None))
                return
        self.stage.catch_up(reply, table, int(turn))
        player = table.seats[self.play.tables.require_turn(table, reply.user_id)].player
        assert player
        board = self.app.painter.board(table, reply.t, reply.interaction.guild_id, player)
        await reply.show_modal(guess_modal(reply.t, table.id, table.game.turn, board))

    @action(Action.SUBMIT)
    async def submit(self, reply: Reply, game_id: str, turn: str) -> None:
        table = await self.table(game_id)
        try:
            word = typed_word(reply.interaction.data)
            await self.play.tables.guess(table, reply.user_id, word, int(turn))
        except Refused:
            self.stage.catch_up(reply, table, int(turn))
            raise
        await self.stage.update(reply, table)

    @command("guess")
    async def guess(self, reply: Reply, word: str) -> None:
        tables = await self._open_games(reply)
        if len(tables) == 1:
            await self.play.tables.guess(tables[0], reply.user_id, word)
            await self.stage.refresh(reply, tables[0])
            return
        readings, refusals = {}, []
        for table in tables:
            try:
                readings[table] = read_word(table.game.words, word)
            except Refused as refusal:
                refusals.append(refusal)
        if not readings:  # a word that one alphabet can spell says more than a stray letter
            raise min(refusals, key=lambda refusal: refusal.reason == "bad-character")
        options = [
            _option(reply, table, Action.GUESS_IN, table.game.turn, reading)
            for table, reading in readings.items()
        ]
        await reply.send(view=_chooser(reply.t("which-game-guess"), options), private=True)

    @action(Action.GUESS_IN)
    async def guess_in(self, reply: Reply, game_id: str, turn: str, word: str) -> None:
        table = await self.table(game_id)
        await self.play.tables.guess(table, reply.user_id, word, int(turn))
        await self.stage.refresh(reply, table, note=reply.t("guessed", word=word.upper()))

    @command("transwordle leave")
    async def leave(self, reply: Reply) -> None:
        if invite := self.play.roster.invites.get(reply.user_id):
            await self.play.lobby.withdraw(invite)
            await reply.say("left-queue" if invite.terms is Terms.QUEUE else "left-challenge")
            return
        in_duel = reply.user_id in self.play.roster.duels
        if not in_duel and await self.play.duels.withdraw_rematch(reply.user_id):
            await reply.say("left-rematch")
            return
        tables = await self._open_games(reply)
        if len(tables) == 1:
            await self.ask_to_leave(reply, str(tables[0].id))
        else:
            options = [_option(reply, table, Action.LEAVE) for table in tables]
            await reply.send(view=_chooser(reply.t("which-game-leave"), options), private=True)

    @action(Action.LEAVE)
    async def ask_to_leave(self, reply: Reply, game_id: str) -> None:
        table, t = await self.table(game_id), reply.t
        self.play.tables.require_live(table, reply.user_id)
        free = _costs_nothing(table)
        question = t("leave-unplayed") if free else t(f"leave-{table.kind}")
        yes = t("button-leave") if table.is_duel else t("button-give-up")
        view = confirmation(t, question, yes, Action.LEAVE_CONFIRMED, table.id, int(free))
        await reply.send(view=view, private=True)

    @action(Action.LEAVE_CONFIRMED)
    async def leave_confirmed(self, reply: Reply, game_id: str, free: str) -> None:
        table = await self.table(game_id)
        if free == "1" and not _costs_nothing(table):  # a guess has come since the question
            await self.ask_to_leave(reply, game_id)
            return
        await self.play.tables.resign(table, reply.user_id)
        note = reply.t("left-game", word=table.game.hidden.upper())
        await self.stage.refresh(reply, table, note=note)

    async def _open_games(self, reply: Reply) -> list[Table]:
        if duel := self.play.roster.duels.get(reply.user_id):
            return [duel]
        if tables := await self.play.tables.open_solo_games(reply.user_id):
            return tables
        raise Refused("no-game")


def _costs_nothing(table: Table) -> bool:
    return table.kind is Kind.SOLO and not table.game.guesses


def _option(reply: Reply, table: Table, then: Action, *fields: object) -> Item:
    label = f"{wording.title(reply.t, table)} · {languages()[table.game.words.language].name}"
    return button(label, then, table.id, *fields)


def _chooser(question: str, options: list[Item]) -> ui.LayoutView:
    return card(question, *([option] for option in options))
