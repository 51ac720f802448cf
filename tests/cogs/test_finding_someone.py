import re

from tests.habit import choose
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
    assert "Any language" in text(card)
    board = await w.show(w.bob, "transwordle ranked", language="nb")
    assert "Gjett" in labels(board)


async def look(w, person):
    """Who is pinged when they queue. They give up at once."""
    before = len(w.bodies())
    await w.slash(person, "transwordle ranked")
    await w.slash(person, "transwordle leave")
    allowed = [body.get("allowed_mentions", {}) for body in w.bodies()[before:]]
    return [int(id_) for a in allowed for id_ in (*a.get("users", ()), *a.get("roles", ()))]


async def test_a_lookout_is_told_sparingly_and_for_three_hours(w):
    card = await w.show(w.alice, "transwordle ranked")
    await w.wait(300)
    await w.click(w.alice, card, "Notify me")
    await w.restart()
    stranger = w.member("stranger", w.server())
    assert [await look(w, p) for p in (stranger, w.alice, w.bob, w.carol)] == [
        [],
        [],
        [w.alice.id],
        [],
    ]
    assert not [m for m in w.messages() if "Someone is looking" in text(m)]
    await w.wait(15 * 60)
    assert await look(w, w.carol) == [w.alice.id]
    await w.wait(3 * 3600)
    assert (await look(w, w.bob), w.sql("SELECT * FROM lookouts")) == ([], [])


async def test_a_lookout_can_stop(w):
    card = await w.show(w.bob, "transwordle ranked")
    await w.click(w.alice, (await w.click(w.alice, card, "Notify me")).response, "Stop")
    await w.slash(w.bob, "transwordle leave")
    assert await look(w, w.bob) == []


async def test_an_admins_role_is_pinged_once_an_hour(w):
    admin, role = w.member("admin", admin=True), w.guild.create_role("duels", mentionable=True)
    await choose(admin, await w.show(admin, "transwordle-admin"), "looking-role", role)
    assert [await look(w, person) for person in (w.alice, w.bob)] == [[role.id], []]
    await w.wait(3600)
    assert await look(w, w.bob) == [role.id]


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
