"""Registering the commands."""

import re

import discord
from discord import app_commands

from bot import client

TRANSLATED_LOCALES = {"no", "es-ES", "es-419", "pt-BR", "fr", "de"}


def calls(w, method, fragment):
    return [r for r in w.env.http_requests if r.method == method and fragment in r.path]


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
        assert re.fullmatch(r"[a-z_-]{1,32}", command["name"])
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
        everywhere = command["name"] not in ("transwordle-admin", "transwordle-mod")
        assert command["contexts"] == ([0, 1, 2] if everywhere else [0])
        assert command["integration_types"] == ([0, 1] if everywhere else [0])
        if command["type"] == 1:
            visit(command, command["name"])
    assert found == {
        "duel": "[friend] [ranked] [language] [clock] [best_of]",
        "guess": "word",
        "transwordle-mod": "",
        "transwordle learn": "",
        "transwordle puzzle": "[kind] [language]",
        "transwordle rush": "[language]",
        "leaderboard": "[by] [scope] [period]",
        "transwordle arena": "[minutes] [starts_in] [language]",
        "transwordle coop": "[language]",
        "transwordle race": "[rounds] [language]",
        "transwordle daily": "[language]",
        "transwordle games": "",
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


async def test_each_command_is_within_8000_characters_with_its_longest_translations(w):
    def size(part):
        texts = [
            [part[field], *(part.get(f"{field}_localizations") or {}).values()]
            for field in ("name", "description", "value")
            if field in part
        ]
        inside = part.get("options", []) + part.get("choices", [])
        return sum(max(len(str(text)) for text in each) for each in texts) + sum(map(size, inside))

    (sync,) = calls(w, "PUT", "/commands")
    assert 2000 < max(map(size, sync.json)) <= 8000
