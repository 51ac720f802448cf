"""What a queued player sees, and may do meanwhile."""

import re

from tests.world import MISSES, THINKING, labels, rows, text, to_guess, told


async def test_a_match_found_during_practice_costs_nothing(w):
    card = await w.show(w.alice, "transwordle ranked")
    practice = (await w.click(w.alice, card, "Practice")).response
    await w.guess(w.alice, practice, MISSES[0])
    await w.wait(THINKING)
    theirs = await w.show(w.bob, "transwordle ranked")
    assert ("Paused" in text(practice), [w.alice.id] in w.pings()) == (True, True)
    await w.click(w.bob, theirs, "Ready")
    await w.click(w.alice, card, "Ready")
    await w.slash(w.alice, "guess", word=MISSES[1])
    assert rows(theirs) == [MISSES[1]]
    assert "in a duel already" in told(await w.guess(w.alice, practice, MISSES[2]))
    await w.restart()
    await w.wait(3600)
    assert (len(rows(practice)), "timed out" in text(practice)) == (2, False)
    await w.slash(w.alice, "guess", word=MISSES[2])
    await w.wait(THINKING + 45)
    assert (rows(practice)[2], "alice ran out of time" in text(practice)) == (MISSES[2], True)


async def test_someone_who_plays_solo_meanwhile_is_asked_before_the_clock_starts(w):
    solo = await w.solo()
    card = await w.show(w.alice, "transwordle ranked")
    await w.guess(w.alice, solo, MISSES[0])
    await w.slash(w.bob, "transwordle ranked")
    assert "Ready" in labels(card)


async def test_any_language_meets_the_one_who_has_chosen(w):
    card = await w.show(w.alice, "transwordle ranked", language="any")
    await w.restart()
    assert "English, Norsk (bokmål)" in text(card)
    board = await w.show(w.bob, "transwordle ranked", language="nb")
    assert "Gjett" in labels(board)


async def test_ratings_show_on_the_challenge_the_board_and_as_a_course(w):
    after = re.findall(r"rating (\d+)\?", text(await w.win(w.alice, w.bob)))
    board = await w.show(w.alice, "duel", friend=w.bob, ranked=True)
    await w.restart()
    assert re.findall(r"> (\d+)\?", text(board)) == after
    await w.click(w.bob, board, "Accept")
    assert (re.findall(r"> · (\d+)\?", text(board)), to_guess(board, w.alice)) == (after, True)
    await w.leave(w.alice)
    assert re.search(rf"`.█.` peak {after[0]}", await w.stats(w.alice))


async def test_a_challenger_chooses_the_language_for_someone_queued_for_any(w):
    await w.slash(w.alice, "transwordle ranked", language="any")
    assert "Gjett" in labels(
        await w.show(w.bob, "duel", friend=w.alice, ranked=True, language="nb")
    )
