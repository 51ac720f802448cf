"""A control is never trusted."""

import pytest

from tests.habit import solve
from tests.world import control, text, told


async def test_a_forged_guess_button_does_not_show_anothers_daily(w):
    game_id = control(await solve(w, w.alice), "review").split(":")[2]
    card = await w.show(w.bob, "transwordle help")
    for forged in (f"tw:guess:{game_id}:0", f"tw:retry:{game_id}:x", f"tw:leave:{game_id}"):
        await w.forge(w.bob, card, forged)
    assert not any("Trail" in text(message) for message in w.private_to(w.bob))


async def test_a_daily_cannot_be_drawn_on_a_public_message(w):
    game_id = control(await solve(w, w.alice), "review").split(":")[2]
    card = await w.show(w.alice, "leaderboard")
    await w.forge(w.alice, card, f"tw:guess:{game_id}:0")
    assert "Trail" not in text(card)


@pytest.mark.parametrize(
    ("forged", "chosen"),
    [
        ("start-race:999", []),
        ("start-race:0", []),
        ("start-arena:99999", []),
        ("set:zone:1", []),
        ("admin-set:channels:1", []),
        ("set-reminder", [99]),
        ("admin-morning-hour", [24]),
        ("admin-weekly-set:weekday:menu", [7]),
        ("admin-weekly-set:last_day:menu", [7]),
        ("admin-ban:5:9999999", []),
        ("daily:xx", []),
        (f"open:{2**70}", []),
    ],
)
async def test_a_value_that_no_control_offers_is_refused(w, forged, chosen):
    admin = w.member("admin", admin=True)
    card = await w.show(admin, "transwordle help")
    assert "do not know that button" in told(await w.forge(admin, card, f"tw:{forged}", *chosen))


async def test_an_event_cannot_be_joined_from_another_server(w, far):
    lobby = await w.show(w.alice, "transwordle race")
    card = await w.show(far, "transwordle help")
    assert "own server" in told(await w.forge(far, card, control(lobby, "tw:join")))
