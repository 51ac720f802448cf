"""Boards that are deleted, closed off or slow. Faults of the process are in tests/process."""

import pytest

from bot.core.clock_policy import BOARD_WAIT_SECONDS
from tests.world import MISSES, labels, rows, text, told

REFUSALS = {
    "channel deleted": (404, 10003),
    "no access": (403, 50001),
    "no permission": (403, 50013),
    "thread locked": (400, 160005),
}


def moves(w):
    return [moves for (moves,) in w.sql("SELECT moves FROM games ORDER BY id")]


def close_off(w, status, code, channel=None):
    """Refuse everything but answers to interactions."""
    records = w.env.backend.interactions.values()
    tokens = [record.token for record in records if record.channel_id == (channel or w.channel).id]
    for path in (
        f"/channels/{(channel or w.channel).id}/*",
        *(f"/webhooks/*/{t}*" for t in tokens),
    ):
        w.env.inject_error("*", path, status=status, code=code, times=None)


async def test_a_deleted_board_is_posted_again_and_the_turn_starts_afresh(w):
    board = await w.duel()
    w.env.backend.delete_message(w.channel.id, board.id)
    await w.wait(45)
    again = w.newest_board()
    assert (moves(w), "Guess" in labels(again)) == ([""], True)
    await w.wait(45)
    await w.slash(w.bob, "guess", word=MISSES[0])
    assert (moves(w), rows(again)) == ([f"- {MISSES[0]}"], MISSES[:1])


async def test_deleting_the_board_again_and_again_extends_a_turn_once(w):
    await w.duel()
    for _ in range(2):
        w.env.backend.delete_message(w.channel.id, w.newest_board().id)
        await w.wait(45)
    assert moves(w) == ["-"]


async def test_a_guess_on_a_deleted_board_brings_a_new_one(w):
    for board in (await w.solo(), await w.duel()):
        w.env.backend.delete_message(w.channel.id, board.id)
    assert rows(await w.show(w.alice, "guess", word=MISSES[0])) == MISSES[:1]
    await w.leave(w.alice)
    assert rows(await w.show(w.alice, "guess", word=MISSES[1])) == MISSES[1:2]


async def test_a_board_deleted_while_the_modal_is_open(w):
    modal = await w.click(w.alice, await w.solo(), "Guess")
    w.env.inject_error("POST", "/interactions/*", status=404, code=10008)
    result = await w.alice.submit_modal(modal, {"word": MISSES[0]})
    assert rows(result.response) == MISSES[:1]


async def test_an_archived_thread_is_reopened_by_a_new_board(w):
    await w.duel()
    w.env.inject_error("PATCH", "*", status=400, code=50083, times=2)  # by token and by channel
    await w.wait(90)
    assert moves(w) == ["-"]
    assert "ran out of time" in text(w.newest_board())


@pytest.mark.parametrize("refusal", REFUSALS)
async def test_a_board_that_cannot_be_shown_costs_no_turn_and_can_be_fetched(w, refusal):
    elsewhere = w.guild.create_text_channel("other")
    await w.duel()
    close_off(w, *REFUSALS[refusal])
    calls = len(w.env.http_requests)
    await w.wait(45 + BOARD_WAIT_SECONDS - 10)
    # An edit and a post by each route, a private board for each player, and a DM to each.
    assert len(w.env.http_requests) - calls == 2 + 3 + 2 + 4
    board = await w.show(w.alice, "duel", channel=elsewhere)
    assert moves(w) == [""]
    assert f"<t:{int(w.env.now().timestamp()) + 45}:R>" in text(board)
    await w.guess(w.alice, board, MISSES[0])
    await w.wait(45)
    assert f"{w.bob.name} has lost the board" in text(board)
    await w.slash(w.bob, "guess", elsewhere, word=MISSES[1])
    assert rows(w.newest_board(elsewhere)) == MISSES[:2]


@pytest.mark.parametrize("how", ["channel deleted", "bot removed"])
async def test_a_duel_that_nobody_can_see_is_called_off_and_others_go_on(w, how):
    server = w.server()
    dave, erin = w.member("dave", server), w.member("erin", server)
    await w.duel(dave, erin, ranked=True)
    other = await w.duel()
    if how == "bot removed":
        w.env.backend.remove_guild(server[0].id)
    else:
        w.env.backend.delete_channel(server[1].id)
    await w.wait(45 + BOARD_WAIT_SECONDS)
    assert w.sql("SELECT termination FROM games ORDER BY id") == [("aborted",), (None,)]
    assert w.sql("SELECT count(*) FROM standings") == [(0,)]
    assert "timed out 3 times" in text(other)
    assert "Guess" in labels((await w.env.create_user("x").slash("transwordle practice")).response)
    assert w.sql("SELECT count(*) FROM seats WHERE result IS NULL AND player_id = ?", dave.id) == [
        (0,)
    ]


async def test_who_never_fetches_a_lost_board_does_not_hold_the_opponent_for_ever(w):
    server = w.server()
    await w.show(w.member("dave", server), "transwordle ranked")
    board = await w.show(w.alice, "transwordle ranked")
    close_off(w, 403, 50001, server[1])
    for word in MISSES[:4]:
        await w.slash(w.alice, "guess", word=word)
        await w.wait(45 + BOARD_WAIT_SECONDS * (word == MISSES[0]))
    assert "dave timed out four times" in text(board)


async def test_while_discord_fails_no_turn_is_lost_and_the_board_catches_up(w):
    board = await w.duel()
    w.env.inject_error("PATCH", "*", status=503, times=None)
    await w.wait(900)
    assert w.sql("SELECT moves, termination FROM games") == [("", None)]
    w.env.backend.faults.clear()
    await w.wait(BOARD_WAIT_SECONDS)
    assert "**to guess**" in text(board)
    assert moves(w)[0].count("-") < 4


@pytest.mark.parametrize(("status", "code"), [(404, 10062), (500, 0), (429, 0)])
async def test_a_move_whose_answer_fails_is_still_shown(w, status, code):
    board = await w.duel()
    modal = await w.click(w.alice, board, "Guess")
    w.env.inject_error("POST", "/interactions/*", status=status, code=code, times=2)
    await w.alice.submit_modal(modal, {"word": MISSES[0]})
    assert rows(board) == MISSES[:1]


@pytest.mark.parametrize(("status", "code"), [(401, 50027), (404, 10015)])
async def test_a_token_that_discord_has_dropped_is_tried_once(w, status, code):
    board = await w.duel()
    w.env.inject_error("PATCH", "/webhooks/*", status=status, code=code, times=None)
    await w.wait(90)
    assert text(board).count("timed out once") == 2
    assert (
        sum(r.method == "PATCH" and r.path.startswith("/webhooks") for r in w.env.http_requests)
        == 1
    )


async def test_a_duel_outlives_its_token(w):
    board = await w.duel()
    for turn, word in enumerate(MISSES[:30]):
        await w.wait(36)
        await w.slash((w.alice, w.bob)[turn % 2], "guess", word=word)
    await w.wait(45)
    assert rows(board)[-1] == MISSES[29]
    assert "ran out of time" in text(board)


async def test_automod_blocking_a_board_is_explained_with_a_private_one(w):
    modal = await w.click(w.alice, await w.solo(), "Guess")
    w.env.inject_error("POST", "/interactions/*", status=400, code=200000)
    result = await w.alice.submit_modal(modal, {"word": MISSES[0]})
    assert "AutoMod" in told(result)
    assert (rows(result.response), result.ephemeral) == (MISSES[:1], True)


async def test_a_challenge_that_cannot_be_posted_ties_nobody_up(w):
    w.env.inject_error("POST", "/interactions/*", status=400, code=160005)
    assert "would not let me" in told(await w.slash(w.alice, "duel"))
    assert "Accept" in labels(await w.show(w.alice, "duel"))


@pytest.mark.parametrize("word", ["crane", "stone"])
async def test_a_move_committed_but_never_shown_is_shown_after_a_restart(w, word):
    w.hide("stone")
    board = await w.solo()
    modal = await w.click(w.alice, board, "Guess")
    w.env.inject_error("*", "*", status=503, times=None)
    w.bots[-1].scheduler.stopping = True
    await w.alice.submit_modal(modal, {"word": word})
    assert rows(board) == []
    w.env.backend.faults.clear()
    await w.restart()
    assert rows(board) == [word]


async def test_failing_to_fetch_the_board_leaves_the_opponents_working(w):
    board = await w.duel()
    w.env.inject_error("POST", "/interactions/*", status=400, code=160005)
    assert (await w.show(w.bob, "duel")).ephemeral
    await w.slash(w.alice, "guess", word=MISSES[0])
    assert rows(board) == MISSES[:1]
