"""Check this channel, with each of its routes broken."""

import re

import pytest
from simcord.backend.errors import BackendError
from simcord.http import router

from tests.world import text, told


async def check(w, admin=None, **where):
    admin = admin or w.member("admin", admin=True)
    await w.click(admin, await w.show(admin, "transwordle-admin", **where), fragment="admin-check")
    return admin, next(text(m) for m in w.private_to(admin) if "```" in text(m))


def failures(report):
    return set(re.findall(r"(\S+): FAILED", report))


def refuse(w, broken, status=403, code=50013):
    dispatch = router.dispatch

    def faulty(backend, method, path, *, json=None, **rest):
        if broken(f"{method} {path}", json or {}):
            raise BackendError(status, code, "No")
        return dispatch(backend, method, path, json=json, **rest)

    w.monkeypatch.setattr(router, "dispatch", faulty)


async def test_it_passes_shows_samples_and_leaves_nothing_behind(w):
    admin, report = await check(w)
    assert "✅" in report
    assert len(re.findall(r": ok$", report, re.MULTILINE)) == 12
    assert not re.search(r"\d{6}|admin|general", report)
    assert w.messages() == []
    assert w.sql("SELECT * FROM games") == []
    _panel, board, details, last = map(text, w.private_to(admin))
    assert len(re.findall("^[⬛🟨🟩]{5}", board, re.MULTILINE)) >= 20
    assert "to guess" in board
    assert all(part in details for part in ("✦", ":R>", "\N{FIRST STRONG ISOLATE}"))
    assert last == report


def private(body):
    return body.get("flags", 0) & 64


BROKEN = {
    "edit-answer": lambda call, _: re.match("PATCH .*@original", call),
    "post-by-token": lambda call, body: re.match("POST /webhooks", call) and not private(body),
    "post-by-channel": lambda call, _: re.match("POST /channels", call),
    "edit-by-token": lambda call, _: re.match(r"PATCH /webhooks.*/\d+$", call),
    "edit-by-channel": lambda call, _: re.match("PATCH /channels", call),
    "private-follow-up": lambda call, body: re.match("POST /webhooks", call) and private(body),
    "largest-board": lambda call, body: call.startswith("PATCH") and "to guess" in str(body),
    "clean-up": lambda call, _: call.startswith("DELETE"),
}


@pytest.mark.parametrize("step", BROKEN)
async def test_a_broken_route_is_named_and_no_other(w, step):
    refuse(w, BROKEN[step])
    _, report = await check(w)
    assert failures(report) == {step}
    assert f"{step}: FAILED HTTP 403, code 50013" in report
    assert (report.count("❌"), "✅" in report) == (1, False)
    assert len(w.messages()) == (2 if step == "clean-up" else 0)


@pytest.mark.parametrize("locale", ["en-US", "no"])
async def test_the_report_arrives_with_nearly_everything_broken(w, locale):
    admin = w.member("admin", admin=True)
    panel = await w.show(admin, "transwordle-admin")
    refuse(w, lambda call, body: call.startswith(("PATCH", "DELETE")))
    w.overrides[admin.id] = {"locale": locale, "app_permissions": "0"}
    await w.click(admin, panel, fragment="admin-check")
    report = text(w.private_to(admin)[-1])
    assert "permissions: FAILED view_channel, send_messages" in report
    assert "largest-board: not tried" in report
    assert len(failures(report)) == 5


async def test_without_the_bot_it_tries_only_what_tokens_can_do(w):
    admin = w.member("admin", admin=True)
    w.remove_the_bot()
    _, report = await check(w, admin)
    assert failures(report) == {"bot-in-server"}
    assert set(re.findall(r"(\S+): not tried", report)) == {
        "post-by-channel",
        "edit-by-channel",
        "gateway",
    }


async def test_it_is_for_admins_and_runs_once_at_a_time(w):
    note = await w.show(w.alice, "transwordle help")
    assert "Manage Server" in told(await w.forge(w.alice, note, "tw:admin-check"))
    admin = w.member("admin", admin=True)
    panel = await w.show(admin, "transwordle-admin")
    await w.together(*(admin.click(panel, label="Check this channel") for _ in range(2)))
    said = " ".join(map(text, w.private_to(admin)))
    assert (said.count("✅"), said.count("running")) == (1, 1)
