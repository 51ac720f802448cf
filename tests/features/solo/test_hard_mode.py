"""Hard mode."""

from tests.world import MISSES, rows, text, told


async def test_hard_mode_follows_the_board_as_it_is_now(w):
    await w.switch(w.alice, "hard_mode")
    w.hide("light", "brave", "stone", "house")
    board = await w.solo()
    await w.guess(w.alice, board, "crane")  # against BRAVE: -GG-G
    assert "letter 2 must be **R**" in told(await w.guess(w.alice, board, "moist"))
    await w.switch(w.alice, "hard_mode")  # too late for this game
    await w.restart()
    await w.guess(w.alice, board, "trade")  # against STONE: ---GG and Y---G
    assert "must have **T**" in told(await w.guess(w.alice, board, "phone"))
    await w.guess(w.alice, board, "stone")
    assert rows(board) == ["crane", "trade", "stone"]
    assert "Hard mode" in text((await w.click(w.alice, board, "Share")).response)


async def test_hard_mode_cannot_be_taken_up_after_the_first_guess(w):
    w.hide("light", "brave", "stone")
    board = await w.solo()
    await w.guess(w.alice, board, "crane")
    await w.switch(w.alice, "hard_mode")
    await w.guess(w.alice, board, "moist")
    assert (rows(board), "Hard mode" in text(board)) == (["crane", "moist"], False)


async def test_a_change_in_mid_game_says_when_it_applies(w):
    board = await w.solo()
    assert "next game" not in text(await w.switch(w.alice, "hard_mode"))
    await w.guess(w.alice, board, MISSES[0])
    assert "from your next game" in text(await w.switch(w.alice, "hard_mode"))
