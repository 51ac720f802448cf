"""What Discord really does, and the simulator does not unless it is made to."""

import logging
from collections import Counter

import pytest

from tests.world import MISSES, control, labels, rows, text, to_guess, told


def channel_calls(w):
    return [request for request in w.env.http_requests if request.path.startswith("/channels")]


async def test_a_board_that_comes_back_private_leaves_the_opponent_theirs(w):
    shared = await w.duel()
    w.forced_private.add(w.alice.id)
    hers = await w.show(w.alice, "duel")
    await w.guess(w.alice, hers, MISSES[0])
    assert hers.ephemeral
    assert (shared.id, to_guess(shared, w.bob)) == (w.newest_board().id, True)


async def test_a_rematch_that_comes_back_private_still_reaches_the_opponent(w):
    board = await w.win(w.alice, w.bob)
    await w.click(w.alice, board, "Rematch")
    w.forced_private.add(w.bob.id)
    assert (await w.click(w.bob, board, "Rematch")).ephemeral
    assert to_guess(w.newest_board(), w.bob)


@pytest.mark.parametrize("command", ["duel", "transwordle ranked"])
async def test_an_invite_that_comes_back_private_is_closed(w, command):
    w.forced_private.add(w.alice.id)
    assert "to you alone" in told(await w.slash(w.alice, command))
    assert w.sql("SELECT * FROM invites") == []


async def test_a_share_that_comes_back_private_is_not_used_up(w):
    w.hide("stone")
    board = await w.solo()
    await w.guess(w.alice, board, "stone")
    w.forced_private.add(w.alice.id)
    assert "cannot be shared" in told(await w.click(w.alice, board, "Share"))
    w.forced_private.clear()
    assert not (await w.click(w.alice, board, "Share")).ephemeral


@pytest.mark.parametrize("install", ["Alice's own", "commands without the bot"])
async def test_where_the_bot_is_absent_it_never_tries_the_channel(w, install):
    w.remove_the_bot()
    for person in (w.alice, w.bob):
        w.install_as_user(person, external_apps=install == "Alice's own")
        owners = {"1": w.alice.id} if install == "Alice's own" else {"0": w.guild.id}
        w.overrides[person.id]["authorizing_integration_owners"] = owners
    await w.duel()
    board = await w.show(w.bob, "duel")
    assert not board.ephemeral
    w.env.inject_error("*", "/webhooks/*", status=401, code=50027, times=None)
    await w.wait(45)
    assert [call for call in channel_calls(w) if str(w.channel.id) in call.path] == []


async def test_pings_and_a_repost_outlast_a_user_installs_five_follow_ups(w):
    for person in (w.alice, w.bob):
        await w.switch(person, "turn_ping")
        w.install_as_user(person)
    board = await w.duel()
    await w.wait(45 * 6)
    assert len(w.pings()) == 2 + 6
    w.env.backend.delete_message(w.channel.id, board.id)
    await w.wait(45)
    assert to_guess(w.newest_board(), w.alice)


@pytest.mark.parametrize("message", ["absent", "present"])
async def test_a_guess_box_is_submitted_after_the_opponent_replaced_its_board(w, message):
    modal = await w.click(w.alice, await w.duel(), "Guess")
    record = w.env.backend.interactions[modal._interaction.id]
    board = await w.show(w.bob, "duel")
    if message == "absent":
        record.source_message_id = None
    else:
        record.source_message_id = (await w.solo(w.carol)).id
        w.env.inject_error("POST", "/interactions/*", status=404, code=10008)
    result = await w.alice.submit_modal(modal, {"word": MISSES[0]})
    assert result.acknowledged
    assert rows(board) == MISSES[:1]
    assert "wrong" not in str(w.bodies())


async def test_the_guess_box_has_a_new_id_whenever_it_shows_something_new(w):
    board = await w.duel()
    before = (await w.click(w.alice, board, "Guess")).modal
    await w.restart(downtime=60)
    after = (await w.click(w.alice, board, "Guess")).modal
    assert before["custom_id"] != after["custom_id"]


async def test_the_turn_and_winner_lines_name_the_player_without_a_mention(w):
    board = await w.duel()
    await w.wait(45)
    assert "⏰ alice ran out of time.\n🐼 bob **to guess**" in text(board)
    await w.leave(w.bob)
    assert "🦊 alice **wins:** bob left." in text(board)


async def test_a_clicked_message_is_edited_as_the_original(w):
    await w.duel()
    await w.wait(45)
    edits = [request.path for request in w.env.http_requests if request.method == "PATCH"]
    assert {path.rsplit("/", 1)[1] for path in edits} == {"@original"}


async def test_a_message_that_a_token_cannot_find_does_not_become_two_boards(w):
    board = await w.duel()
    w.env.inject_error("PATCH", "/webhooks/*", status=404, code=10008, times=None)
    await w.wait(45)
    assert [message.id for message in w.messages() if message.components] == [board.id]
    assert to_guess(board, w.bob)


@pytest.mark.parametrize("what", ["a board", "a panel", "a background edit"])
async def test_a_wrong_payload_is_logged_as_our_error(w, caplog, expected_errors, what):
    expected_errors.append("50035")
    fault = {"status": 400, "code": 50035, "message": "In components.0: Too long"}
    if what == "a background edit":
        await w.duel()
        w.env.inject_error("PATCH", "*", **fault)
        await w.wait(45)
        assert len([message for message in w.messages() if message.components]) == 1
    else:
        w.env.inject_error("POST", "/interactions/*", **fault)
        command = "transwordle solo" if what == "a board" else "transwordle help"
        assert "on my side" in told(await w.slash(w.alice, command))
    (error,) = [record for record in caplog.records if record.levelno == logging.ERROR]
    assert "components.0: Too long" in error.getMessage()


async def test_a_game_given_up_before_any_guess_has_no_share_review_or_number(w):
    board = await w.solo()
    await w.leave(w.alice)
    assert labels(board) == ["Play again"]
    ((game,),) = w.sql("SELECT id FROM games")
    for posted in ("share", "review"):
        assert "first guess" in told(await w.forge(w.alice, board, f"tw:{posted}:{game}"))
    w.hide("stone")
    board = await w.solo()
    await w.guess(w.alice, board, "stone")
    assert "#1 ·" in text((await w.click(w.alice, board, "Share")).response)


async def test_a_closed_channel_is_asked_once_a_minute_however_often_people_click(w):
    board = await w.duel()
    stale = control(board, "tw:guess:")
    await w.guess(w.alice, board, MISSES[0])
    w.env.inject_error("PATCH", "*", status=403, code=50001, times=None)
    before = len(w.env.http_requests)
    for _ in range(6):
        await w.wait(6)
        await w.forge(w.bob, board, stale)
    routes = [r.path.split("/")[1] for r in w.env.http_requests[before:] if r.method == "PATCH"]
    assert (routes.count("channels"), routes.count("webhooks")) == (3, 6)  # public and private


async def test_a_tokens_follow_ups_stay_spent_in_the_next_game(w):
    for person in (w.alice, w.bob):
        await w.switch(person, "turn_ping")
        w.install_as_user(person)
    w.hide("stone")
    board = await w.duel(best_of=3)
    await w.wait(45 * 6)
    await w.guess(w.alice, board, "stone")
    await w.wait(15 + 45 * 6)
    assert w.newest_board().id != board.id
    posts = [call.path for call in w.env.http_requests if call.method == "POST"]
    by_token = Counter(path for path in posts if path.startswith("/webhooks"))
    assert max(by_token.values()) == 4  # The fifth is kept for posting a deleted board again.
