"""Playing and sharing the daily puzzle."""

import re

from bot.core.secret_order import secret_pick
from bot.engine import load_words
from tests.habit import order
from tests.world import MISSES, control, labels, rows, text, told


def today(w):
    return int(w.env.now().timestamp() // 86_400)


async def daily(w, person, *guesses, **options):
    board = await w.show(person, "transwordle daily", **options)
    for word in guesses:
        await w.guess(person, board, word)
    return board


def trail(board):
    return re.search("Trail: (.*)", text(board))[1].lower().split(" → ")


def test_the_order_depends_on_the_secret_and_the_day():
    words = load_words("en")
    firsts = {secret_pick(s, words, d)(words.answers) for s in (b"one", b"two") for d in (1, 2)}
    assert len(firsts) == 4


async def test_everyone_gets_the_same_order_less_what_they_typed(w):
    first, second, third, _ = order(w, today(w))
    hers = await daily(w, w.alice, MISSES[0], second)
    await w.restart()
    his = await daily(w, w.bob, second, third)
    assert (trail(hers), trail(his)) == ([first, second], [first, third])
    assert hers.ephemeral
    assert "first to finish" in text(hers)
    assert "as well as or better than 1 of 1 other player." in text(his)


async def test_one_game_a_day_and_language(w):
    await daily(w, w.alice, MISSES[0])
    assert rows(await daily(w, w.alice)) == MISSES[:1]
    await w.leave(w.alice)
    await daily(w, w.bob, order(w, today(w))[0])
    result = await daily(w, w.alice)
    assert "Gave up" in text(result)
    assert "1 of 1 other player solved it." in text(result)
    assert f"The next comes <t:{(today(w) + 1) * 86_400}:R>" in text(result)
    assert "Gjett" in labels(await daily(w, w.alice, language="nb"))
    await w.wait(86_400)
    assert "Daily #2" in text(await daily(w, w.alice))


async def test_a_daily_begun_at_2359_and_finished_at_0001(w):
    await w.wait_until("2026-01-01T23:59")
    words = order(w, today(w))
    await daily(w, w.alice)
    await w.wait(120)
    board = await daily(w, w.alice, MISSES[0], words[1])
    assert "Daily #1" in text(board)
    assert trail(board) == words[:2]
    assert "A new puzzle is ready" in text(board)
    assert "Daily #2" in text(await daily(w, w.alice, order(w, today(w))[0]))
    assert "Daily streak 🔥 2" in await w.stats(w.alice)


async def test_a_loss_or_a_missed_day_ends_the_streak(w):
    streaks = []
    for day in ("win", "win", "win", "miss", "miss", "win", "lose", "win"):
        if day == "win":
            await daily(w, w.alice, order(w, today(w))[0])
        elif day == "lose":
            await daily(w, w.alice, *MISSES[:10])
        streaks += re.findall(r"Daily streak 🔥 (\d) · best (\d)", await w.stats(w.alice))
        await w.wait(86_400)
    assert " ".join(map("/".join, streaks)) == "1/1 2/2 3/3 3/3 0/3 1/3 0/3 1/3"


async def test_guess_and_leave_ask_which_game(w):
    solo, _ = await w.solo(), await daily(w, w.alice)
    assert "dictionary" in told(await w.slash(w.alice, "guess", word="qqqqq"))
    question = await w.show(w.alice, "guess", word=f" {MISSES[0].upper()}.")
    assert labels(question) == ["Transwordle · English", "Daily #1 · English", "Cancel"]
    await w.together(*(w.alice.click(question, label="Daily #1 · English") for _ in range(2)))
    assert (rows(solo), rows(puzzle := question)) == ([], MISSES[:1])
    question = await w.show(w.alice, "transwordle leave")
    sure = (await w.click(w.alice, question, "Transwordle · English")).response
    await w.click(w.alice, sure, "Give up")
    assert ("Guess" in labels(solo), "Guess" in labels(puzzle)) == (False, True)


async def played(w, *guesses):
    w.hide("light", "brave", "stone", "plant", "house")
    board = await w.solo()
    for word in guesses:
        await w.guess(w.alice, board, word)
    w.hide()
    return board


async def test_share_posts_first_colours_once_with_no_letters(w):
    board = await played(w, "crane", "moist", "stone")
    assert "Only the player" in told(await w.click(w.bob, board, "Share"))
    first, second = await w.together(*(w.alice.click(board, label="Share") for _ in range(2)))
    post = first.response
    assert not post.ephemeral
    assert (
        text(post)
        == f"### Transwordle #1 · 3/10\n{w.alice.mention}\n⬛🟩🟩⬛🟩\n⬛🟨⬛🟨🟨\n🟩🟩🟩🟩🟩"
    )
    await w.restart()
    assert "already" in told(second)
    assert "already" in told(await w.click(w.alice, board, "Share"))
    assert w.bob.mention in text((await w.click(w.bob, post, "Play your own game")).response)


async def test_a_share_that_discord_refuses_can_be_tried_again(w):
    board = await played(w, "light")
    w.env.inject_error("POST", "/interactions/*", status=400, code=200000)
    assert "would not let me" in told(await w.click(w.alice, board, "Share"))
    assert "1/10" in text((await w.click(w.alice, board, "Share")).response)


async def test_a_shared_daily_starts_the_daily_and_hides_the_game(w):
    board = await daily(w, w.alice, *MISSES[:10])
    post = (await w.click(w.alice, board, "Share")).response
    assert "Daily #1 · X/10" in text(post)
    assert "Daily #1" in told(await w.click(w.bob, post, "Play today's puzzle"))
    review = control(board, "review")
    for forged in (review, review.replace("review", "view")):
        assert "Only its player" in told(await w.forge(w.bob, post, forged))
    await w.restart()
    assert "guess 1 of 10" in told(await w.click(w.alice, board, "Review"))


async def test_a_deleted_player_leaves_the_days_distribution(w):
    await daily(w, w.alice, order(w, today(w))[0])
    await daily(w, w.carol, *MISSES[:10])
    for person in (w.alice, w.carol):
        await w.erase(person)
    assert "first to finish" in text(await daily(w, w.bob, order(w, today(w))[0]))


async def test_an_unfinished_daily_is_no_solo_game_and_holds_the_streak_for_a_day(w):
    await daily(w, w.alice, order(w, today(w))[0])
    await w.wait(86_400)
    await daily(w, w.alice)
    assert "### Transwordle" in text(await w.solo())
    for streak in (1, 0):
        await w.wait(86_400)
        assert f"Daily streak 🔥 {streak}" in await w.stats(w.alice)
