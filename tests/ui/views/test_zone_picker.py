"""Choosing a time zone, as a player and for a server."""

import pytest
from simcord.components import walk_components

from tests.habit import choose, daily_settings, morning_panel, type_zone
from tests.world import text


@pytest.fixture(params=[daily_settings, morning_panel])
def open_panel(request):
    return request.param


@pytest.fixture
def admin(w):
    return w.member("admin", admin=True)


def options(panel):
    (menu,) = [c for c in walk_components(panel.components) if c["type"] == 3]
    return [option["label"] for option in menu["options"]]


@pytest.mark.parametrize(
    ("typed", "confirmed"),
    [
        ("Germany", "In `Europe/Berlin` it is now Thursday 01:00."),
        ("UK", "In `Europe/London` it is now Thursday 00:00."),
        ("GMT+5:30", "In `UTC+5:30` it is now Thursday 05:30."),
    ],
)
async def test_a_choice_is_confirmed_with_its_local_time(w, admin, open_panel, typed, confirmed):
    panel = await open_panel(w, admin)
    await type_zone(w, admin, panel, typed)
    assert confirmed in text(panel)


async def test_an_ambiguous_text_gets_a_menu_with_the_time_in_each_zone(w, admin, open_panel):
    panel = await open_panel(w, admin)
    await type_zone(w, admin, panel, "EST")
    assert options(panel)[0] == "Wednesday 19:00 · America/New_York"
    await choose(admin, panel, "zone-pick:menu", "America/New_York")
    assert "In `America/New_York` it is now Wednesday 19:00." in text(panel)


@pytest.mark.parametrize("typed", ["Munich", "../x", "UTC+1.0", "**?**", "UTC-13"])
async def test_an_unknown_text_gets_a_menu_and_changes_nothing(w, admin, open_panel, typed):
    panel = await open_panel(w, admin)
    await type_zone(w, admin, panel, "Tokyo")
    await type_zone(w, admin, panel, typed)
    assert ("I do not know" in text(panel), "**?" in text(panel)) == (True, False)
    assert "Thursday 01:00 · Europe/Paris" in options(panel)
    await w.click(admin, panel, "Cancel")
    assert "`Asia/Tokyo`" in text(panel)


async def test_the_box_reopens_with_the_zone_so_that_submit_keeps_it(w, admin, open_panel):
    panel = await open_panel(w, admin)
    empty = await w.click(admin, panel, "Change")
    await type_zone(w, admin, panel, "UTC-7")
    box = await w.click(admin, panel, "Change")
    shown = box.modal["components"][0]["component"]["value"]
    assert (shown, box.modal["custom_id"] == empty.modal["custom_id"]) == ("UTC-7", False)
    await admin.submit_modal(box, {"zone": shown})
    assert "`UTC-7`" in text(await open_panel(w, admin))
