"""Every control that a release has posted, by its literal custom_id. Add cases; remove none."""

import json

from tests.world import MISSES, rows, text, told


def newest(w, table):
    return w.sql(f"SELECT max(id) FROM {table}")[0][0]


async def test_invites(w):
    async def press(person, card, name):
        await w.forge(person, card, f"tw:{name}:{w.alice.id}:{newest(w, 'invites')}")
        return text(card)

    assert "withdrew" in await press(w.alice, await w.show(w.alice, "duel"), "withdraw")
    assert "declined" in await press(w.bob, await w.show(w.alice, "duel", friend=w.bob), "decline")
    assert "to guess" in await press(w.bob, await w.show(w.alice, "duel"), "accept")
    await w.leave(w.alice)
    waiting = await w.show(w.alice, "transwordle ranked")
    ready = f"tw:ready:{w.alice.id}:{newest(w, 'invites')}"
    await w.wait(70)
    await w.show(w.bob, "transwordle ranked")
    await w.forge(w.alice, waiting, ready)
    assert "is ready" in text(waiting)


async def test_a_solo_game(w):
    board = (await w.forge(w.alice, await w.solo(w.bob), "tw:solo:en")).response
    game = newest(w, "games")
    modal = await w.forge(w.alice, board, f"tw:guess:{game}:0")
    submit = [{"type": 18, "component": {"type": 4, "custom_id": "word", "value": MISSES[0]}}]
    w.overrides[w.alice.id] = {"data": {"custom_id": f"tw:submit:{game}:0", "components": submit}}
    await w.alice.submit_modal(modal, {"word": "other"})
    question = (await w.forge(w.alice, board, f"tw:leave:{game}")).response
    await w.forge(w.alice, question, "tw:dismiss")
    assert "Cancelled" in text(question)
    question = (await w.forge(w.alice, board, f"tw:leave!:{game}:1")).response
    assert "counts as a loss" in text(question)
    other = await w.show(w.alice, "transwordle settings")
    await w.forge(w.alice, other, f"tw:guess-in:{game}:1:{MISSES[1]}")
    await w.forge(w.alice, question, f"tw:leave!:{game}:0")
    assert (rows(board), "Gave up" in text(board)) == (MISSES[:2], True)
    assert "X/10" in text((await w.forge(w.alice, board, f"tw:share:{game}")).response)
    page = (await w.forge(w.alice, board, f"tw:review:{game}")).response
    await w.forge(w.alice, page, f"tw:review-page:{game}:1:0")
    assert "guess 2 of 2" in text(page)
    assert "Daily #1" in told(await w.forge(w.alice, board, "tw:daily:en"))


async def test_a_duel(w):
    board = await w.duel()
    game = newest(w, "games")
    await w.trade_misses(MISSES[:16])
    view = (await w.forge(w.carol, board, f"tw:view:{game}")).response
    assert rows(view)[-1] == MISSES[15]
    await w.forge(w.carol, view, f"tw:view-page:{game}:0:1")
    assert rows(view)[0] == MISSES[0]
    await w.leave(w.alice)
    await w.forge(w.bob, board, f"tw:rematch:{game}")
    assert "wants a rematch" in text(board)


async def test_the_leaderboard(w):
    await w.win(w.alice, w.bob)
    board = await w.solo()
    await w.forge(w.alice, board, f"tw:top:{w.alice.id}:global:week:rating:0:1")
    assert "Global · Rating · This week" in text(board)


async def test_settings_and_privacy(w):
    panel = await w.show(w.alice, "transwordle settings")
    for name in ("high_contrast", "text_style", "turn_ping"):
        await w.forge(w.alice, panel, f"tw:set:{name}:1")
    for name in ("sparks", "challenges"):
        await w.forge(w.alice, panel, f"tw:set:{name}:0")
    await w.forge(w.alice, panel, "tw:set-language", "nb")
    (file,) = (await w.forge(w.alice, panel, "tw:export")).response.attachments
    (player,) = json.loads(await file.read())["player"]
    changed = {"high_contrast": 1, "text_style": 1, "turn_ping": 1, "sparks": 0, "challenges": 0}
    assert player.items() >= (changed | {"language": "nb"}).items()
    await w.forge(w.alice, panel, "tw:erase")
    assert "for good?" in text(panel)
    await w.forge(w.alice, panel, "tw:erase!")
    assert w.sql("SELECT * FROM players") == []


async def test_the_admin_panel(w):
    admin = w.member("admin", admin=True)
    panel = await w.show(admin, "transwordle-admin")
    await w.forge(admin, panel, "tw:admin-set:private_solo:1")
    await w.forge(admin, panel, "tw:admin-set:other_servers:0")
    await w.forge(admin, panel, "tw:admin-channels:menu", w.channel.id)
    await w.forge(admin, panel, "tw:admin-language", "nb")
    settings = "SELECT channels, language, private_solo, other_servers FROM servers"
    assert w.sql(settings) == [(str(w.channel.id), "nb", 1, 0)]
    await w.forge(admin, panel, "tw:admin-hide:1:member", w.alice.id)
    await w.forge(admin, panel, "tw:admin-hide:1:leader", w.bob.id)
    await w.forge(admin, panel, "tw:admin-hide:0:hidden", w.alice.id)
    assert w.sql("SELECT player_id FROM hidden_players") == [(w.bob.id,)]
    question = await w.forge(admin, panel, "tw:admin-reset")
    assert "for good?" in told(question)
    await w.forge(admin, question.response, "tw:admin-reset!")
    assert "is reset" in text(question.response)
