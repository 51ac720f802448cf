"""Registering the commands and uploading the tiles."""

import re

import discord
import pytest
from discord import app_commands

from bot import client
from bot.engine.words import languages
from bot.ui.tiles import upload as tile_upload
from bot.ui.tiles.kits import Tile, all_tiles
from tests.world import MISSES, rows, text, told

TRANSLATED_LOCALES = {
    locale
    for language in languages().values()
    for locale in language.discord_locales
    if language.code != "en"
}


def calls(w, method, fragment):
    return [r for r in w.env.http_requests if r.method == method and fragment in r.path]


def drawn(w, shown):
    """The tiles in a text, each of which must exist."""
    tiles = tile_upload.emoji_names()
    emojis = {(e.name, str(e.id)) for e in w.env.backend.application_emojis.values()}
    used = re.findall(r"<:(\w+):(\d+)>", shown)
    assert set(used) <= emojis
    return [tiles[name] for name, _ in used]


async def with_tiles(w):
    w.tiles = True
    await w.restart()


async def test_the_bot_asks_for_little_and_logs_its_invite_link(w, caplog):
    await w.restart()
    assert w.env.bot.intents == discord.Intents(guilds=True)
    wanted = discord.Permissions(
        view_channel=True, send_messages=True, send_messages_in_threads=True
    )
    assert f"permissions={wanted.value}" in caplog.text


async def test_commands_are_synced_only_when_they_have_changed(w, monkeypatch):
    await w.restart()
    assert len(calls(w, "PUT", "/commands")) == 1
    monkeypatch.setattr(client, "EXTENSIONS", client.EXTENSIONS[1:])
    await w.restart()
    assert len(calls(w, "PUT", "/commands")) == 2


async def test_a_changed_option_is_synced(w):
    async def plain(interaction, size: int): ...
    async def optional(interaction, size: int = 1): ...
    async def renamed(interaction, length: int = 1): ...
    async def retyped(interaction, length: str = ""): ...

    for callback in (plain, optional, renamed, retyped, retyped):
        extra = app_commands.Command(name="extra", description="Extra", callback=callback)
        w.prepare = lambda bot, extra=extra: bot.tree.add_command(extra)
        await w.restart()
    assert len(calls(w, "PUT", "/commands")) == 1 + 4


async def test_the_commands_are_those_of_the_contract_and_within_discords_limits(w):
    (sync,) = calls(w, "PUT", "/commands")
    found = {}

    def visit(command, path):
        assert re.fullmatch(r"[a-z-]{1,32}", command["name"])
        assert not command.get("name_localizations")
        assert 0 < len(command["description"]) <= 100
        translations = command["description_localizations"]
        assert set(translations) == TRANSLATED_LOCALES
        assert all(0 < len(description) <= 100 for description in translations.values())
        options = command.get("options", [])
        if command["type"] == 1 and not any(option["type"] == 1 for option in options):
            found[path] = " ".join(
                o["name"] if o["required"] else f"[{o['name']}]" for o in options
            )
        for option in options:
            visit(option, f"{path} {option['name']}")

    for command in sync.json:
        everywhere = "admin" not in command["name"]
        assert command["contexts"] == ([0, 1, 2] if everywhere else [0])
        assert command["integration_types"] == ([0, 1] if everywhere else [0])
        if command["type"] == 1:
            visit(command, command["name"])
    assert found == {
        "duel": "[friend] [ranked] [language]",
        "guess": "word",
        "leaderboard": "[by] [scope] [period]",
        "transwordle daily": "[language]",
        "transwordle help": "",
        "transwordle leave": "",
        "transwordle practice": "[level] [language]",
        "transwordle privacy": "",
        "transwordle ranked": "[language]",
        "transwordle settings": "",
        "transwordle solo": "[language] [private]",
        "transwordle stats": "[player]",
        "transwordle-admin": "",
    }


async def test_a_board_of_tiles(w):
    await with_tiles(w)
    w.hide("light", "brave", "stone")
    board = await w.duel()
    await w.trade_misses(["crane", "moist"])
    tiles = drawn(w, text(board))
    assert tiles[:5] == [
        Tile("c", 0),
        Tile("r", 0, -1),
        Tile("a", 0, -1),
        Tile("n", 2, 1),
        Tile("e", 2),
    ]
    keyboard = [line for line in text(board).splitlines() if line.count("<:") > 5]
    assert ["".join(t.letter for t in drawn(w, line)) for line in keyboard] == [
        "qwertyuiop",
        "asdfghjkl",
        "zxcvbnm",
    ]
    await w.switch(w.bob, "text_style")
    assert rows(board) == ["crane", "moist"]
    assert drawn(w, told(await w.click(w.alice, board, "My view"))) == tiles


@pytest.mark.parametrize("then", ["a restart", "a wait"])
async def test_the_upload_does_the_default_palette_first_and_resumes(w, monkeypatch, caplog, then):
    create = discord.Client.create_application_emoji
    default_palette = sum(not tile.high_contrast for tile in all_tiles())

    async def cut_off(bot, **emoji):
        made = await create(bot, **emoji)
        if len(w.env.backend.application_emojis) == default_palette + 5:  # it arrives unknown to us
            raise ConnectionResetError
        return made

    monkeypatch.setattr(discord.Client, "create_application_emoji", cut_off)
    await with_tiles(w)
    assert f"Tiles: 200 of {len(all_tiles())}" in caplog.text
    await w.switch(w.bob, "high_contrast")
    hers, his = await w.solo(w.alice, language="nb"), await w.solo(w.bob)
    assert (len(drawn(w, text(hers))), drawn(w, text(his))) == (50 + 29, [])
    await (w.restart() if then == "a restart" else w.wait(30))
    names = [call.json["name"] for call in calls(w, "POST", "/emojis")]
    assert len(set(names)) == len(names) == len(all_tiles())
    assert all(re.fullmatch(r"\w{2,32}", name, re.ASCII) for name in names)
    await w.guess(w.bob, his, MISSES[0])
    assert all(tile.high_contrast for tile in drawn(w, text(his))[:5])


async def test_changed_art_is_replaced_and_other_emojis_are_left_alone(w, monkeypatch):
    await with_tiles(w)
    art = tile_upload.art
    await w.env.bot.create_application_emoji(name="twinkles", image=art(Tile("")))
    before = {emoji.name for emoji in w.env.backend.application_emojis.values()}
    monkeypatch.setattr(tile_upload, "art", lambda tile: art(tile) + b"new" * (tile == Tile("q")))
    await w.restart()
    after = {emoji.name for emoji in w.env.backend.application_emojis.values()}
    assert (len(after - before), len(before - after), "twinkles" in after) == (1, 1, True)
    assert Tile("q") in drawn(w, text(await w.solo()))
