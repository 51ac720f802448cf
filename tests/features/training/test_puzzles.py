"""Puzzles, as a player meets them."""

import json
import re

import pytest

from tests.habit import solve
from tests.world import MISSES, control, labels, rows, text, told


def solutions(w):
    ((kind, hidden),) = w.sql("SELECT kind, hidden FROM puzzles ORDER BY id DESC LIMIT 1")
    return hidden.split()[: 1 if kind == "rewind" else None]


async def answer(w, person, board, word):
    await person.submit_modal(await w.click(person, board, "Guess"), {"word": word})


async def solved(w, person):
    board = await w.show(person, "transwordle puzzle")
    for word in solutions(w):
        await answer(w, person, board, word)
    return board


def rating(board):
    return int(re.search(r"Rating (\d+)", text(board))[1])


@pytest.mark.parametrize("kind", ["find", "chain", "rewind"])
async def test_a_solve_raises_the_rating_and_next_takes_one_tap(w, kind):
    board = await w.show(w.alice, "transwordle puzzle", kind=kind)
    words, first_rows = solutions(w), rows(board)
    assert (board.ephemeral, rating(board), "✦" in text(board)) == (True, 1000, kind == "rewind")
    for word in words:
        assert word.upper() not in json.dumps(board.components)
        assert rows(board) == first_rows
        await w.restart()
        await answer(w, w.alice, board, word)
    assert ("Solved" in text(board), rating(board) > 1000) == (True, True)
    await w.click(w.alice, board, "Next")
    assert ("Guess" in labels(board), rows(board) != first_rows) == (True, True)
    assert w.sql("SELECT DISTINCT kind FROM puzzles") == [(kind,)]
    stats = await w.stats(w.alice)
    assert ("1 of 1 at the first try" in stats, "Solo" in stats) == (True, False)


async def test_only_the_first_try_is_rated_and_a_non_word_is_no_try(w):
    board = await w.show(w.alice, "transwordle puzzle")
    await answer(w, w.alice, board, "qqqqq")
    assert ("not in the dictionary" in text(board), rating(board)) == (True, 1000)
    await answer(w, w.alice, board, "fuzzy")
    letter, place, row, implied, shown = re.search(
        r"Not \*\*FUZZY\*\*: (\w), tile (\d) of (\w+), would be (.), but it is (.)", text(board)
    ).groups()
    squares = re.search(f"^(.{{5}}) `{' '.join(row)} `", text(board), re.MULTILINE)[1]
    assert (row[int(place) - 1], squares[int(place) - 1]) == (letter, shown)
    assert implied != shown
    after_the_miss = rating(board)
    for word in (MISSES[0], *solutions(w)):
        await answer(w, w.alice, board, word)
    assert "Solved" in text(board)
    assert rating(board) == after_the_miss < 1000


async def test_none_can_be_dodged(w):
    board = await w.show(w.alice, "transwordle puzzle")
    again = await w.show(w.alice, "transwordle puzzle", kind="chain", language="nb")
    assert (rows(again), "still open" in text(again)) == (rows(board), True)
    await w.click(w.alice, again, "Solution")
    assert (solutions(w)[0].upper() in text(again), rating(again) < 1000) == (True, True)
    await w.click(w.alice, board, "Guess")  # the older copy
    assert (labels(board), rating(board)) == (["Next"], rating(again))


async def test_a_hint_shows_a_letter_and_makes_it_unrated(w):
    board = await w.show(w.alice, "transwordle puzzle")
    await w.click(w.alice, board, "Hint")
    assert re.fullmatch(
        re.search("💡 `(.*)`", text(board))[1].replace(" ", "").replace("_", ".").lower(),
        *solutions(w),
    )
    await answer(w, w.alice, board, *solutions(w))
    assert ("Not rated" in text(board), w.sql("SELECT * FROM training_scores")) == (True, [])


async def test_a_word_that_is_sent_twice_does_not_break_a_chain(w):
    board = await w.show(w.alice, "transwordle puzzle", kind="chain")
    for box in [await w.click(w.alice, board, "Guess") for _ in range(2)]:
        await w.alice.submit_modal(box, {"word": solutions(w)[0]})
    assert ("Word 2 of 3" in text(board), "❌" in text(board), rating(board)) == (True, False, 1000)


async def test_puzzles_get_harder_as_the_rating_rises_and_no_solution_comes_twice(w):
    for _ in range(15):
        await w.wait(10)
        await solved(w, w.alice)
    made = w.sql("SELECT difficulty, hidden FROM puzzles WHERE kind = 'find' ORDER BY id")
    assert made[-1][0] > made[0][0] + 100
    assert len({hidden for _, hidden in made}) == len(made)


async def test_nobody_plays_anothers_puzzle(w):
    hers, his = [await w.show(person, "transwordle puzzle") for person in (w.alice, w.bob)]
    assert "Solved" not in told(await w.forge(w.bob, his, control(hers, "solution")))
    assert w.sql("SELECT DISTINCT ending FROM puzzles") == [(None,)]


async def test_a_review_offers_each_missed_position_unrated(w):
    w.hide("light", "brave", "stone", "dream")
    board = await w.solo()
    for word in ("crane", "moist", "fuzzy", "dream"):
        await w.guess(w.alice, board, word)
    assert labels((await w.click(w.bob, board, "Review")).response)[-1] == "»"
    review = (await w.click(w.alice, board, "Review")).response
    puzzle = (await w.click(w.alice, review, "Retry what you missed (1)")).response
    assert (rows(puzzle), "not rated" in text(puzzle)) == (["crane", "moist"], True)
    await answer(w, w.alice, puzzle, "stone")
    assert "That fits. The word was **STONE**" in text(puzzle)
    await w.click(w.alice, puzzle, "Next")
    assert ("That was all" in text(puzzle), w.sql("SELECT * FROM training_scores")) == (True, [])


async def test_the_leaderboard_respects_hiding_and_export_and_deletion_cover_it(w):
    stranger = w.member("stranger", w.server())
    for person in (w.alice, w.alice, w.bob, w.carol, stranger):
        await solved(w, person)

    async def listed(**options):
        table = text(await w.show(w.alice, "leaderboard", by="puzzles", **options))
        return re.findall(r"^\S+ (\w+) · \d{4}", table, re.MULTILINE)

    await w.hide_player(w.bob)
    await w.sanction(w.carol, "Ban for a day")
    assert "banned" in told(await w.slash(w.carol, "transwordle puzzle"))
    assert (await listed(), len(await listed(scope="global"))) == (["alice"], 4)
    await w.show(w.alice, "transwordle puzzle")
    exported = json.loads(await w.export(w.alice))["puzzles"]
    assert [bool(puzzle["hidden_words"]) for puzzle in exported] == [True, True, False]
    await w.erase(w.alice)
    assert w.tables_that_mention(w.alice) == []


@pytest.mark.parametrize(("label", "opens"), [("Puzzle", "Which word"), ("Rush", "three minutes")])
async def test_help_and_the_dailys_ending_lead_to_both(w, label, opens):
    await w.click(w.alice, page := await w.show(w.alice, "transwordle help"), "More")
    for message in (page, await solve(w, w.alice)):
        assert opens in told(await w.click(w.alice, message, label))
