"""Notify me, and a server's role for duels."""

from tests.habit import choose
from tests.world import text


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
    await choose(admin, await w.admin_page(admin, "roles"), "looking-role", role)
    assert [await look(w, person) for person in (w.alice, w.bob)] == [[role.id], []]
    await w.wait(3600)
    assert await look(w, w.bob) == [role.id]
