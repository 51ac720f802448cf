import json
import re

import pytest

from tests.habit import DAY
from tests.world import MISSES, control, labels, rows, text, told


@pytest.fixture
async def board(w):
    w.hide("light", "brave", "dream", "plant", "house", "stone")
    return await w.show(w.alice, "transwordle coop")


async def test_five_people_solve_it_across_a_restart(w, board):
    people = [w.bob, w.carol, w.member("dave"), w.member("erin"), w.alice]
    for person, word in zip(people, ("fuzzy", "crane", "mummy", "vivid", "jiffy"), strict=True):
        await w.wait(3)
        if person is w.carol:
            await w.restart()
            assert rows(await w.show(person, "guess", word=word)) == ["fuzzy", "crane"]
        else:
            await w.guess(person, board, word)
    await w.guess(w.bob, board, "stone")
    badges = dict(re.findall(r"(\S)\xa0(\w+)", text(board)))
    by_row = [badges[badge] for badge in re.findall(r"` (\S)$", text(board), re.MULTILINE)]
    assert by_row == ["bob", "carol", "dave", "erin", "alice", "bob"]
    for fact in ("bob **solved it in 6", "**CRANE**, by carol", "Channel streak 1"):
        assert fact in text(board)
    assert "bob guessed **FUZZY**" in told(await w.click(w.carol, board, "Review"))
    assert "**Co-op** · 1 played · 1 solved" in await w.stats(people[3])
    for word, streak in (("stone", 2), (MISSES[0], 2)):
        w.hide("stone")
        board = (await w.click(w.carol, board, "Play again")).response
        await w.guess(w.bob, board, word)
        await w.restart(downtime=DAY)
        await w.wait(1)
        assert f"Channel streak {streak}" in text(board)


async def test_nobody_guesses_twice_running_within_20_seconds(w, board):
    await w.guess(w.bob, board, MISSES[0])
    await w.wait(19)
    assert "wait 1 s" in told(await w.guess(w.bob, board, MISSES[1]))
    await w.wait(1)
    for person, word in zip((w.bob, w.carol, w.bob), MISSES[1:], strict=False):
        await w.guess(person, board, word)
    assert rows(board) == MISSES[:4]


@pytest.mark.parametrize("typed_in", ["the box", "a command"])
async def test_the_second_of_two_guesses_sees_the_board_and_resends_in_a_tap(w, board, typed_in):
    box = await w.click(w.carol, board, "Guess")
    await w.guess(w.bob, board, MISSES[0])
    if typed_in == "the box":
        late = (await w.carol.submit_modal(box, {"word": "crane"})).response
    else:
        late = await w.show(w.carol, "guess", word="crane")
    assert (late.ephemeral, rows(late), rows(board)) == (True, MISSES[:1], MISSES[:1])
    await w.click(w.carol, late, "Send CRANE")
    assert rows(board) == rows(late) == [MISSES[0], "crane"]


async def test_the_command_brings_the_one_board_to_the_bottom(w, board):
    await w.guess(w.bob, board, MISSES[0])
    await w.bob.send(w.channel, "chat")
    again = await w.show(w.carol, "transwordle coop")
    assert [rows(m) for m in w.messages()] == [[], MISSES[:1]]
    del w.env.backend.messages[w.channel.id][again.id]
    await w.wait(3)
    await w.slash(w.alice, "guess", word=MISSES[1])
    assert rows(w.newest_board()) == MISSES[:2]


async def test_it_takes_no_guess_from_another_channel(w, board):
    elsewhere = w.guild.create_text_channel("other")
    assert "no game" in told(await w.slash(w.alice, "guess", elsewhere, word=MISSES[0]))


@pytest.mark.parametrize("who", ["starter", "moderator"])
async def test_only_its_starter_or_a_moderator_ends_it(w, board, who):
    await w.guess(w.bob, board, MISSES[0])
    assert "Only whoever started" in told(await w.click(w.bob, board, "End it"))
    forged = control(board, "tw:leave").replace("leave", "leave!") + ":0"
    assert "Only whoever started" in told(await w.forge(w.bob, board, forged))
    ender = w.alice if who == "starter" else w.member("mod", admin=True)
    await w.click(ender, (await w.click(ender, board, "End it")).response, "End it")
    assert ("Ended unsolved" in text(board), labels(board)) == (True, ["Play again", "Review"])


async def test_it_ends_after_an_idle_day(w, board):
    await w.wait(DAY - 1)
    await w.guess(w.bob, board, MISSES[0])
    await w.wait(DAY - 1)
    assert "Guess" in labels(board)
    await w.wait(1)
    assert "Ended unsolved" in text(board)


async def test_hiding_export_and_deletion_cover_it(w, board):
    for person, word in zip((w.alice, w.bob, w.carol), MISSES, strict=False):
        await w.guess(person, board, word)
    await w.hide_player(w.bob)
    exported = json.loads(await w.export(w.alice))
    assert (exported["games"][0]["played_rows"], len(exported["coop_started"])) == ("0", 1)
    await w.erase(w.alice)
    assert re.findall("alice|bob|carol|<@.*?>", text(board)) == [w.bob.mention, "carol"]
    assert (rows(board), w.tables_that_mention(w.alice)) == (MISSES[:3], [])


async def test_neither_a_restart_nor_deleting_gives_a_second_guess_running(w, board):
    await w.guess(w.bob, board, MISSES[0])
    await w.restart(downtime=5)
    assert "wait 15 s" in told(await w.guess(w.bob, board, MISSES[1]))
    await w.erase(w.bob)
    assert "wait 15 s" in told(await w.guess(w.bob, board, MISSES[1]))


async def test_it_goes_on_when_its_only_player_deletes_their_data(w, board):
    await w.guess(w.alice, board, MISSES[0])
    await w.erase(w.alice)
    assert ("Anyone may guess" in text(board), "alice" in text(board)) == (True, False)
    assert w.tables_that_mention(w.alice) == []
    await w.restart()
    await w.guess(w.bob, board, MISSES[1])
    assert rows(board) == MISSES[:2]


async def test_a_deletion_leaves_the_others_their_badges(w, board):
    for person, word in zip((w.alice, w.bob, w.carol), MISSES, strict=False):
        await w.guess(person, board, word)
    await w.erase(w.alice)
    assert re.findall("` (.)$", text(board), re.MULTILINE) == ["👤", "🐼", "🐸"]


async def test_a_starter_who_never_guessed_is_not_credited(w, board):
    await w.guess(w.bob, board, "light")
    assert ["Co-op" in await w.stats(person) for person in (w.alice, w.bob)] == [False, True]


async def test_a_word_that_has_just_missed_is_not_offered_again(w, board):
    box = await w.click(w.bob, board, "Guess")
    await w.guess(w.alice, board, MISSES[0])
    assert labels((await w.bob.submit_modal(box, {"word": MISSES[0]})).response) == ["Guess"]


@pytest.mark.parametrize(
    ("authors", "streak"), [("a", 1), ("ba", 1), ("baaaaaaaaa", 1), ("bababababa", 0)]
)
async def test_one_player_cannot_wipe_the_streak(w, board, authors, streak):
    await w.guess(w.bob, board, "light")
    w.hide()
    board = (await w.click(w.alice, board, "Play again")).response
    for author, word in zip(authors, MISSES, strict=False):
        await w.wait(21)
        await w.guess(w.alice if author == "a" else w.bob, board, word)
    if len(authors) < 10:
        await w.leave(w.alice)
    assert f"Channel streak {streak}" in text(board)


async def test_nor_by_deleting_their_data_halfway(w, board):
    await w.guess(w.bob, board, "light")
    w.hide()
    board = (await w.click(w.bob, board, "Play again")).response
    for row, word in enumerate(MISSES[:10]):
        if row == 5:
            await w.erase(w.bob)
        await w.wait(21)
        await w.guess(w.bob, board, word)
    assert "Channel streak 1" in text(board)
