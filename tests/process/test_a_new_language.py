"""A made-up language, added as data files alone."""

import re
import shutil
from pathlib import Path

from scripts.loopback.people import text, until

ROOT = Path(__file__).parents[2]
SETTINGS = """
name = "Eñßish"
alphabet = "abcdefghijklmnopqrstuvwxyzßñ"
keyboard = ["qwertyuiopß", "asdfghjklñ", "zxcvbnm"]
discord_locales = ["de"]

[example]
guesses = ["gruße", "niños"]
hidden = ["señor", "maßes", "soñar"]
"""


def add_language(folder):
    data = shutil.copytree(ROOT / "data", folder / "data")
    words = data / "words/xx"
    words.mkdir()
    (words / "language.toml").write_text(SETTINGS, "utf-8")
    (words / "answers.txt").write_text("señor\nmaßes\nsoñar\nspaßt\n", "utf-8")
    (words / "guesses.txt").write_text("gruße\nniños\n", "utf-8")
    (data / "locales/xx.ftl").write_text("button-guess = Raten", "utf-8")
    for letter in "ßñ":  # as `make tiles` would, but with another letter's picture
        for tile in (ROOT / "data/tiles").glob("0061-*"):
            shutil.copy(tile, data / "tiles" / tile.name.replace("0061", f"{ord(letter):04x}"))


async def test_it_plays_a_game_in_both_styles(bot, people, discord, hidden):
    add_language(bot.folder / "added")
    bot.environment["PYTHONPATH"] += f":{bot.folder / 'added'}"
    async with bot.running():
        await until(lambda: re.search(r"Tiles: (\d+) of \1\.", bot.log) and discord.commands)
        assert "Eñßish" in str(discord.commands)
        board = people.shown(await people.slash(1, "transwordle solo", language="xx"))
        await people.guess(1, board, "GRUẞE")
        assert "'Raten'" in str(board)
        assert text(board).count("<:") == 50 + 28
        settings = people.shown(await people.slash(1, "transwordle settings"))
        await people.press(1, settings, "tw:set:text_style:1")
        await people.guess(1, board, "NIN\u0303OS")
        letters = [re.sub("[ ✦✧]", "", span) for span in re.findall("`(.*)`", text(board))]
        assert letters[:2] == ["GRUẞE", "NIÑOS"]
        assert sorted("".join(letters[2:])) == sorted("ABCDEFGHIJKLMNOPQRSTUVWXYZẞÑ")
        word = hidden()
        await people.guess(1, board, word)
        assert f"**{word.replace('ß', 'ẞ').upper()}**" in text(board)
        review = people.shown(await people.click(1, board, "review"))
        assert "**GRUẞE**" in text(review)
    assert "ERROR" not in bot.log
