"""An admin is led from the welcome to a morning post."""

from tests.habit import DAY, choose, posts, sent_at, solve
from tests.world import text, told


async def test_three_answers_and_a_preview_turn_the_morning_post_on(w):
    admin = w.member("admin", admin=True)
    carrier = await w.show(admin, "transwordle help")
    steps = (await w.forge(admin, carrier, "tw:admin-set-up")).response
    await choose(admin, steps, "channel", w.channel)
    await admin.submit_modal(await w.click(admin, steps, "Type a place"), {"zone": "Oslo"})
    await choose(admin, steps, "hour", "7")
    assert (steps.ephemeral, "preview" in text(steps).lower(), posts(w)) == (True, True, [])
    await w.click(admin, steps, "Turn on")
    await solve(w, w.alice)
    await w.wait(DAY)
    assert [sent_at(post)[11:] for post in posts(w)] == ["06:00"]
    assert "is on already" in told(await w.forge(admin, carrier, "tw:admin-set-up"))


async def test_a_member_is_told_that_it_is_for_admins(w):
    carrier = await w.show(w.alice, "transwordle help")
    assert "Manage Server" in told(await w.forge(w.alice, carrier, "tw:admin-set-up"))
