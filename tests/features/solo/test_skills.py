"""Stats show how a player's skill has moved."""

import re

from tests.world import MISSES


async def test_better_play_raises_the_line(w):
    for words in [MISSES[:2]] * 3 + [("trace", "stone")] * 3:
        w.hide("light", "stone")
        board = await w.solo()
        for word in words:
            await w.guess(w.alice, board, word)
        if "stone" not in words:
            await w.leave(w.alice)
        await w.wait(10)
    (skill,) = re.findall(r"\*\*Skill\*\* `(.+)` \d+ \((.)\d+\)", stats := await w.stats(w.alice))
    assert (skill[0][0] < skill[0][-1], skill[1]) == (True, "+")
    await w.restart()
    assert await w.stats(w.alice) == stats
