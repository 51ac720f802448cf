"""Cogs, as discord.py's users know them."""

import pytest

from bot.client import EXTENSIONS
from bot.cog import Cog, action, command
from bot.ui.actions import Share
from tests.world import MISSES, labels, rows, told


def registered(bot):
    tree = bot.tree
    return sorted(
        command.qualified_name for command in {*tree.get_commands(), *tree.walk_commands()}
    )


async def test_every_slash_command_belongs_to_a_cog(w):
    bot = w.env.bot
    owned = {command: cog for cog in bot.cogs.values() for command in cog.walk_app_commands()}
    assert {*bot.tree.walk_commands()} == {*owned, bot.command_group}
    assert all(c.binding is cog and c in cog.get_app_commands() for c, cog in owned.items())


async def test_every_extension_can_be_unloaded_and_loaded_again(w):
    bot, board = w.env.bot, await w.duel()
    before = registered(bot)
    for name in EXTENSIONS:
        await bot.unload_extension(f"cogs.{name}")
    assert registered(bot) == ["transwordle"]
    assert "do not know that button" in told(await w.click(w.alice, board, "Guess"))
    await w.wait(45)  # the duel goes on meanwhile
    await bot.load_cogs()
    await w.guess(w.bob, board, MISSES[0])
    assert (registered(bot), rows(board)) == (before, MISSES[:1])


async def test_a_removed_cogs_command_is_answered_until_the_cog_is_back(w, expected_errors):
    cog = await w.env.bot.remove_cog("SoloCog")
    assert "command has changed" in told(await w.slash(w.alice, "transwordle solo"))
    expected_errors.append("CommandNotFound")
    await w.env.bot.add_cog(cog)
    assert "Guess" in labels(await w.solo())


async def test_a_command_whose_options_have_changed_is_answered(w, expected_errors):
    w.overrides[w.alice.id] = {"data": {"id": "1", "name": "guess", "type": 1}}
    assert "command has changed" in told(await w.slash(w.alice, "leaderboard"))
    expected_errors.append("CommandSignatureMismatch")


async def test_a_failed_check_is_answered(w, expected_errors):
    w.env.bot.tree.get_command("duel").add_check(lambda interaction: False)
    assert "cannot use that command" in told(await w.slash(w.alice, "duel"))
    expected_errors.append("CheckFailure")


async def test_registering_an_action_twice_is_an_error_that_leaves_nothing_behind(w):
    class Second(Cog):
        @command("transwordle guess")
        async def first(self, reply): ...

        @action(Share)
        async def share(self, reply, share): ...

    before = registered(w.env.bot)
    with pytest.raises(ValueError, match="'share' has a handler already"):
        await w.env.bot.add_cog(Second(w.env.bot))
    assert registered(w.env.bot) == before


@pytest.mark.parametrize(
    "custom_id", ["tw:guess:1", "tw:guess:one:2", "tw:top:1:server:x:wins:0:0"]
)
async def test_a_control_with_the_wrong_fields_is_answered(w, custom_id):
    assert "do not know that button" in told(await w.forge(w.alice, await w.solo(), custom_id))
