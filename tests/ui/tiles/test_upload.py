"""Uploading the tiles, and drawing boards with them meanwhile."""

import re
from types import SimpleNamespace

import discord
import pytest

from bot.ui.tiles import upload as tile_upload
from bot.ui.tiles.drawings import drawings_in, read_record, with_drawing
from bot.ui.tiles.kits import Tile, all_tiles, tiles_for
from bot.ui.tiles.upload import art, emoji_names
from tests.world import MISSES, rows, text, told

RELEASED = {name: tile for tile, name in drawings_in(read_record())[0].items()}
CURRENT = emoji_names()
ENGLISH = set(tiles_for("abcdefghijklmnopqrstuvwxyz", high_contrast=False))


def calls(w, method, fragment):
    return [r for r in w.env.http_requests if r.method == method and fragment in r.path]


def uploaded(w):
    return {emoji.name for emoji in w.env.backend.application_emojis.values()}


def named(w, shown):
    """The emojis in a text, each of which must exist."""
    emojis = {(e.name, str(e.id)) for e in w.env.backend.application_emojis.values()}
    used = re.findall(r"<:(\w+):(\d+)>", shown)
    assert set(used) <= emojis
    return [name for name, _ in used]


def drawn(w, shown, drawing=CURRENT):
    """The tiles in a text, each of which must belong to the drawing."""
    return [drawing[name] for name in named(w, shown)]


async def with_tiles(w):
    w.tiles = True
    await w.restart()


async def with_released_tiles(w):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tile_upload, "emoji_names", lambda: RELEASED)
        await with_tiles(w)


async def sparked_game(w, person):
    w.hide("light", "brave", "stone")
    board = await w.solo(person)
    for word in ("crane", "moist"):
        await w.guess(person, board, word)
    return board


async def redraw(w, tiles, version):
    """Upgrade to a release for which `make tiles` has changed these."""
    w.monkeypatch.setattr(tile_upload, "art", lambda tile: art(tile) + version * (tile in tiles))
    record = with_drawing(tile_upload.read_record(), emoji_names())
    w.monkeypatch.setattr(tile_upload, "read_record", lambda: record)
    await w.restart()
    return emoji_names()


@pytest.fixture
def limit(w, monkeypatch):
    """Uploads fail with `error` while the application has as many as `emojis`."""
    full = discord.HTTPException(SimpleNamespace(status=400, reason=""), {"code": 30008})
    limit = SimpleNamespace(emojis=2000, error=full)
    create = discord.Client.create_application_emoji

    async def limited(bot, **emoji):
        if len(w.env.backend.application_emojis) >= limit.emojis:
            raise limit.error
        return await create(bot, **emoji)

    monkeypatch.setattr(discord.Client, "create_application_emoji", limited)
    return limit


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


async def test_an_upgrade_draws_the_released_tiles_until_a_board_can_be_all_new(w, limit):
    await with_released_tiles(w)
    resting = await sparked_game(w, w.carol)
    before = text(resting)
    tiles = drawn(w, before, RELEASED)
    assert any(tile.spark for tile in tiles)
    english = sum(CURRENT[name] in ENGLISH for name in CURRENT.keys() - RELEASED.keys())
    limit.error = ConnectionResetError()
    for number, (arrived, drawing) in enumerate(
        [(0, RELEASED), (english - 1, RELEASED), (english, CURRENT), (len(CURRENT), CURRENT)]
    ):
        limit.emojis = len(RELEASED) + arrived
        await w.restart()
        board = await sparked_game(w, w.member(f"player{number}"))
        assert drawn(w, text(board), drawing) == tiles
    assert uploaded(w) == RELEASED.keys() | CURRENT.keys()
    assert len(calls(w, "POST", "/emojis")) == len(uploaded(w))
    await w.wait(7 * 3600)
    await w.restart()
    assert drawn(w, before, RELEASED) == tiles  # a board that can no longer be edited stays whole
    await w.guess(w.carol, resting, MISSES[0])
    assert any(tile.spark for tile in drawn(w, text(resting)))


async def test_a_game_goes_on_across_the_end_of_the_upload(w, limit):
    await with_released_tiles(w)
    limit.emojis, limit.error = len(RELEASED) + 10, ConnectionResetError()
    await w.restart()
    board = await sparked_game(w, w.alice)
    limit.emojis = 2000
    await w.wait(30)
    assert uploaded(w) >= CURRENT.keys()
    assert any(tile.spark for tile in drawn(w, text(board), RELEASED))
    await w.guess(w.alice, board, MISSES[0])
    assert any(tile.spark for tile in drawn(w, text(board)))


async def test_drawings_are_mixed_if_none_is_complete(w, limit):
    await with_released_tiles(w)
    emojis = await w.env.bot.fetch_application_emojis()
    await next(emoji for emoji in emojis if emoji.name not in CURRENT).delete()
    limit.emojis = len(RELEASED)
    await w.restart()
    assert drawn(w, text(await sparked_game(w, w.alice)), RELEASED | CURRENT)


async def test_the_next_redrawing_falls_back_on_the_last_that_was_uploaded(w, limit):
    await with_tiles(w)
    limit.emojis = len(CURRENT) + 1
    await redraw(w, {Tile("q"), Tile("w")}, b"second")
    third = await redraw(w, {Tile("q"), Tile("w")}, b"third")
    assert Tile("q") in drawn(w, text(await w.solo(w.alice)))
    limit.emojis += 2
    await w.wait(30)
    assert Tile("q") in drawn(w, text(await w.solo(w.bob)), third)


async def test_a_full_application_loses_only_tiles_that_were_replaced_before(w, limit, caplog):
    await with_tiles(w)
    await w.env.bot.create_application_emoji(name="twinkles", image=art(Tile("")))
    second = await redraw(w, {Tile("q")}, b"second")
    limit.emojis = len(uploaded(w))
    third = await redraw(w, {Tile("q")}, b"third")
    assert uploaded(w) == {"twinkles", *second, *third}
    assert "no room" not in caplog.text
    await redraw(w, {Tile("q"), Tile("w")}, b"fourth")
    assert "no room" in caplog.text
    assert uploaded(w) > {"twinkles", *third}
    assert Tile("q") in drawn(w, text(await w.solo(w.bob)), third)


def test_the_tiles_of_newer_letters_are_uploaded_last():
    letters = [tile.letter for tile in emoji_names().values()]
    assert (len(letters), set(letters[436:])) == (481, {"ñ", "ä", "ö"})
