"""While the bot is behind, games in progress come first."""

import pytest

from tests.world import BEAT, MISSES, labels, rows, text, to_guess, told

BUSY = "I am busy"


def fall_behind(w, seconds=3):
    for _ in range(seconds * 2):
        w.bots[-1].scheduler.load.note(0.6, 0.6)  # each tick is half a second late


def catch_up(w):
    for _ in range(100):
        w.bots[-1].scheduler.load.note(0.1, 0.01)


def stored(w):
    return [w.sql(f"SELECT id FROM {table}") for table in ("games", "invites", "tournaments")]


@pytest.mark.parametrize(
    "command",
    [
        "duel",
        *(
            f"transwordle {m}"
            for m in ("solo", "daily", "ranked", "practice", "coop", "race", "arena")
        ),
    ],
)
async def test_a_new_game_is_turned_away_at_no_cost_until_there_is_room(w, command):
    fall_behind(w)
    assert BUSY in told(await w.slash(w.alice, command))
    assert stored(w) == [[], [], []]
    catch_up(w)
    assert BUSY not in text(await w.show(w.alice, command))
    assert stored(w) != [[], [], []]


async def test_games_in_progress_can_be_played_fetched_and_shared(w):
    w.hide("stone", "stone")
    solo = await w.solo(w.carol)
    await w.guess(w.carol, solo, "stone")
    await w.slash(w.carol, "transwordle coop")
    duel = await w.duel()
    await w.slash(w.carol, "transwordle daily")
    fall_behind(w)
    await w.guess(w.alice, duel, MISSES[0])
    assert rows(duel) == MISSES[:1]
    for command in ("daily", "coop"):
        assert "Guess" in labels(await w.show(w.carol, f"transwordle {command}"))
    assert not (await w.click(w.carol, solo, "Share")).response.ephemeral


async def test_a_challenge_stays_open_and_the_queue_keeps_its_places(w):
    dave = w.member("dave")
    challenge = await w.show(w.alice, "duel", friend=w.bob)
    await w.show(w.carol, "transwordle ranked")
    w.sql(
        "INSERT INTO players (id, name, mu, sigma, rated_duels) VALUES (?, 'dave', 32, 8, 5)",
        dave.id,
    )
    await w.show(dave, "transwordle ranked")  # 175 points apart, so not matched at once
    fall_behind(w)
    assert BUSY in told(await w.click(w.bob, challenge, "Accept"))
    await w.wait(45)
    assert stored(w)[0] == []
    catch_up(w)
    await w.click(w.bob, challenge, "Accept")
    await w.wait(10)
    assert len(stored(w)[0]) == 2


async def test_a_turn_gets_our_lag_back(w):
    board = await w.duel()
    fall_behind(w, seconds=10)
    await w.wait(54)
    assert to_guess(board, w.alice)
    await w.wait(2)
    assert to_guess(board, w.bob)
    await w.wait(45)  # and only that turn
    assert to_guess(board, w.alice)


async def test_an_arena_gets_our_lag_back(w):
    await w.show(w.alice, "transwordle arena", minutes=15, starts_in=0)
    await w.wait(BEAT)
    fall_behind(w, seconds=30)
    await w.wait(920 - BEAT)
    assert w.sql("SELECT phase FROM tournaments") == [("playing",)]
    await w.wait(20)
    assert w.sql("SELECT phase FROM tournaments") != [("playing",)]
