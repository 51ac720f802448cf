"""The real bot on simcord, with people in it. Reaches into simcord 3.2.1, which is pinned."""

import asyncio
import re
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta
from fnmatch import fnmatch
from typing import NamedTuple

import discord
from simcord.backend.errors import BackendError
from simcord.backend.serializers import guild_create_payload
from simcord.components import walk_components
from simcord.http import router
from simcord.results import ResponseMessage

from bot.client import Transwordle
from bot.config import Settings
from bot.engine import load_words
from bot.tuning import Tuning
from bot.ui.views.panels import PAGE_OF_SWITCH
from scripts.staging import Staged

# Guessable but never hidden, so always a miss.
MISSES = sorted(load_words("en").guesses - set(load_words("en").answers))[::40]
THINKING = 10  # simcord runs timers of under five seconds in real time
BEAT = 6  # likewise


def text(message):
    parts = [c["content"] for c in walk_components(message.components) if c["type"] == 10]
    return "\n".join(parts) or message.content


def labels(message):
    return [c["label"] for c in walk_components(message.components) if c["type"] == 2]


def control(message, fragment):
    ids = (c.get("custom_id", "") for c in walk_components(message.components))
    return next(id_ for id_ in ids if fragment in id_)


def rows(message):
    """The words on a text-style board."""
    found = re.findall(r"^[⬛🟨🟩🟦🟧]{5} `([^`]+)`", text(message), re.MULTILINE)
    return [re.sub("[ ✦✧]", "", letters).lower() for letters in found]


def to_guess(board, person):
    return f"{person.name} **to guess**" in text(board)


def told(result):
    """What a person was told in private."""
    message = result.followups[-1] if result.followups else result.response
    assert message.ephemeral
    return text(message)


class Fault(NamedTuple):
    status: int
    code: int = 0
    arrives: bool = False  # the call takes effect, and only its answer is an error


class World:
    def __init__(self, path, monkeypatch):
        self.monkeypatch = monkeypatch
        self.path = path
        self.dice = Staged()
        self.bots = []
        self.overrides = {}  # by user id: fields of their interactions
        self.permissions = {}
        self.homes = {}
        self.forced_private = set()  # ids of the people whose replies come back private
        self.user_install_tokens = set()
        self.system_clock_error = 0  # seconds by which the bot's machine is wrong
        monkeypatch.setattr("bot.client.time_of_day", self._time_of_day)
        self.tiles = False
        # Is given each call's method and path, and returns a Fault or None.
        self.fault = lambda method, path: None
        self.prepare = lambda bot: None  # is given each new bot before it starts

    def _time_of_day(self):
        return discord.utils.utcnow().timestamp() + self.system_clock_error

    def new_bot(self):
        tuning = Tuning(think_seconds=(THINKING, THINKING), beat_seconds=BEAT, random=self.dice)
        self.bots.append(Transwordle(Settings(self.path), tuning=tuning, upload_tiles=self.tiles))
        self.prepare(self.bots[-1])
        return self.bots[-1]

    def enter(self, env):
        self.env = env
        env.backend.subscribers.insert(0, self._rewrite)
        self.guild, self.channel = self.server()
        self._be_as_strict_as_discord()
        self.alice, self.bob, self.carol = map(self.member, ("alice", "bob", "carol"))

    def _rewrite(self, event, payload):
        if event == "INTERACTION_CREATE":
            user = payload.get("member", payload)["user"]
            payload.get("member", {}).update(self.permissions.get(int(user["id"]), {}))
            payload.update(self.overrides.get(int(user["id"]), {}))
            if set(payload["authorizing_integration_owners"]) == {"1"}:
                self.user_install_tokens.add(payload["token"])

    def _be_as_strict_as_discord(self):
        """simcord never forces a reply private, has no limit on follow-ups, and ignores nonces."""
        backend, dispatch, by_nonce = self.env.backend, router.dispatch, {}

        def faulty(_, method, path, **rest):
            if not (fault := self.fault(method, path)):
                return strict(_, method, path, **rest)
            if fault.arrives:
                strict(_, method, path, **rest)
            raise BackendError(fault.status, fault.code, "A fault")

        def strict(_, method, path, *, json=None, **rest):
            route, _, token = [*path.split("/"), "", ""][1:4]
            record = backend.interactions.get(backend.interaction_tokens.get(token))
            if record and method == "POST":
                following_up = route == "webhooks"
                limited = token in self.user_install_tokens
                if following_up and limited and len(record.followup_ids) == 5:
                    raise BackendError(400, 40094, "Too many follow-ups")
                if record.user_id in self.forced_private and (following_up or json["type"] == 4):
                    message = json if following_up else json["data"]
                    message["flags"] = message.get("flags", 0) | 64
            nonce = isinstance(json, dict) and json.get("enforce_nonce") and json["nonce"]
            if nonce in by_nonce and self.env.now() - by_nonce[nonce][0] < timedelta(minutes=2):
                return by_nonce[nonce][1]
            answer = dispatch(backend, method, path, json=json, **rest)
            if nonce:
                by_nonce[nonce] = (self.env.now(), answer)
            return answer

        self.monkeypatch.setattr(router, "dispatch", faulty)

    def fail(self, method, pattern, fault, times=1):
        """Have the next matching calls meet a fault."""
        faults = [fault] * times
        self.fault = lambda m, path: (
            faults.pop() if faults and m == method and fnmatch(path, pattern) else None
        )

    def remove_the_bot(self):
        """From the server, whose people can go on using it in other ways."""
        self.env.backend.emit("GUILD_DELETE", {"id": str(self.guild.id)})

    async def announce_join(self, guild, *more_channels):
        """simcord reports every server as one that the bot was in, and before it has channels."""
        payload = guild_create_payload(self.env.backend, self.env.backend.guilds[guild.id])
        del payload["unavailable"]
        payload["channels"] = [*more_channels, *payload["channels"]]
        await self.gateway_event("GUILD_CREATE", payload)

    async def set_available(self, guild, available):
        payload = guild_create_payload(self.env.backend, self.env.backend.guilds[guild.id])
        outage = {"id": payload["id"], "unavailable": True}
        await self.gateway_event(
            *("GUILD_CREATE", payload) if available else ("GUILD_DELETE", outage)
        )

    async def gateway_event(self, event, payload):
        with self.env._bot_scope():
            self.env.backend.emit(event, payload)
        await self.env.settle()

    def server(self, shard_id=None):
        guild = self.env.create_guild(shard_id=shard_id)
        return guild, guild.create_text_channel("general")

    def member(self, name, server=None, admin=False, **user):
        guild, channel = server or (self.guild, self.channel)
        permissions = discord.Permissions(manage_guild=True)
        roles = [guild.create_role("admin", permissions=permissions)] if admin else []
        person = guild.add_member(self.env.create_user(name, **user), roles=roles)
        self.homes[person.id] = channel
        return person

    def install_as_user(self, person, external_apps=True, **fields):
        permissions = discord.Permissions(use_external_apps=external_apps)
        self.permissions[person.id] = {"permissions": str(permissions.value)}
        self.overrides[person.id] = {
            "authorizing_integration_owners": {"1": str(person.id)}
        } | fields

    def meet_in_a_group_dm(self, *people):
        channel = {"id": str(self.channel.id), "type": 3, "owner_id": "1", "recipients": []}
        for person in people:
            user = {"id": str(person.id), "username": person.name}
            user |= {"discriminator": "0", "avatar": None}
            self.install_as_user(person, context=2, guild_id=None, user=user, channel=channel)

    def hide(self, *words):
        self.dice.words = list(words)

    async def restart(self, downtime=0):
        await self.env.settle()
        self.bots[-1].scheduler.stopping = True
        await self.bots[-1].database.close()
        await self.env.advance_time(downtime)
        await self.env.restart_bot(self.new_bot())

    async def wait(self, seconds):
        """In steps, since simcord allows each five seconds of real time, even on a slow machine."""
        step = max(120, seconds // 4)
        while seconds > step:
            await self.env.advance_time(step)
            seconds -= step
        await self.env.advance_time(seconds)

    async def wait_until(self, time):
        await self.wait((datetime.fromisoformat(f"{time}Z") - self.env.now()).total_seconds())

    async def slash(self, person, name, channel=None, **options):
        return self._answered(await person.slash(channel or self.homes[person.id], name, **options))

    async def show(self, person, name, **options):
        return (await self.slash(person, name, **options)).response

    async def click(self, person, message, label=None, fragment=None):
        custom_id = control(message, fragment) if fragment else None
        return self._answered(await person.click(message, label=label, custom_id=custom_id))

    async def guess(self, person, board, word):
        modal = await self.click(person, board, fragment="tw:guess:")
        return self._answered(await person.submit_modal(modal, {"word": word}))

    async def forge(self, person, message, custom_id, *chosen):
        """Use a control that the message does not have now, as a lagging client can."""
        data = {"custom_id": custom_id, "component_type": 2, "values": list(map(str, chosen))}
        usual = {k: v for k, v in self.overrides.get(person.id, {}).items() if k != "data"}
        self.overrides[person.id] = usual | {"data": data}
        buttons = [c for c in walk_components(message.components) if c["type"] == 2]
        enabled = next(c["custom_id"] for c in buttons if not c.get("disabled"))
        try:
            return await self.click(person, message, fragment=enabled)
        finally:
            self.overrides[person.id] = usual

    @staticmethod
    def _answered(result):
        assert result.acknowledged
        return result

    async def solo(self, person=None, **options):
        return await self.show(person or self.alice, "transwordle solo", **options)

    async def duel(self, host=None, guest=None, **options):
        """The host moves first."""
        board = await self.show(host or self.alice, "duel", friend=guest or self.bob, **options)
        await self.click(guest or self.bob, board, fragment="tw:accept")
        return board

    async def win(self, winner, loser, ranked=True):
        await self.wait(5)
        self.hide("stone")
        board = await self.duel(winner, loser, ranked=ranked)
        await self.guess(winner, board, "stone")
        return board

    async def trade_misses(self, words):
        for turn, word in enumerate(words):
            await self.wait(0.5)
            await self.slash((self.alice, self.bob)[turn % 2], "guess", word=word)

    async def leave(self, person):
        question = await self.show(person, "transwordle leave")
        return await self.click(person, question, fragment="tw:leave!")

    async def settings(self, person, page="board"):
        panel = await self.show(person, "transwordle settings")
        if page != "board":
            await self.click(person, panel, fragment=f"settings-page:{page}")
        return panel

    async def admin_page(self, admin, page):
        panel = await self.show(admin, "transwordle-admin")
        await self.click(admin, panel, fragment=f"admin-page:{page}")
        return panel

    async def switch(self, person, setting):
        panel = await self.settings(person, PAGE_OF_SWITCH[setting])
        await self.click(person, panel, fragment=f"tw:set:{setting}")
        return panel

    async def stats(self, person, **options):
        return text(await self.show(person, "transwordle stats", **options))

    async def together(self, *actions):
        """Deliver several actions in one tick of the loop."""
        results, deliver = await self._hold(actions)
        deliver()
        await self.env.settle()
        return [self._answered(result) for result in results]

    async def race_the_clock(self, action, seconds, ticks):
        """Deliver an action so many ticks of the loop after the timers due in `seconds` fire."""
        loop = asyncio.get_running_loop()
        (result,), deliver = await self._hold([action])
        result._interaction.initial_response_deadline = None

        def tick(left):
            loop.call_soon(tick, left - 1) if left else deliver()

        with self.env._bot_scope():
            loop.call_later(seconds, tick, ticks)
        await self.wait(seconds)
        return self._answered(result)

    async def _hold(self, actions):
        env, held, emit = self.env, [], self.env.backend.emit

        async def unsettled(**_):
            pass

        env.backend.emit = lambda e, p: held.append(p) if e == "INTERACTION_CREATE" else emit(e, p)
        env._settle_internal = unsettled
        try:
            results = [await action for action in actions]
        finally:
            del env.backend.emit, env._settle_internal
        # simcord's calls never yield, which would hide every race.
        for transport in (env.bot.http, env._webhook_adapter):
            transport.request = _slowed(type(transport).request.__get__(transport))
        return results, lambda: [emit("INTERACTION_CREATE", payload) for payload in held]

    def messages(self, channel=None):
        """What everyone in the channel can see."""
        stored = self.env.backend.messages.get((channel or self.channel).id, {})
        return [m for m in stored.values() if not m.flags & 64]

    def private_to(self, person, channel=None):
        stored = self.env.backend.messages.get((channel or self.channel).id, {}).values()
        own = [m for m in stored if m.flags & 64 and m.visible_to(person.id)]
        return [ResponseMessage(self.env, message) for message in own]

    def dms(self, person):
        stored = self.env.backend.messages.get(self.env.backend.dm_channels.get(person.id), {})
        return [ResponseMessage(self.env, message) for message in stored.values()]

    async def limit_games(self, admin, *channels):
        panel = await self.show(admin, "transwordle-admin")
        await admin.select(panel, list(channels), custom_id=control(panel, "admin-channels"))

    async def sanction(self, person, label, by=None):
        """Three taps from the admin's panel, which is returned."""
        admin = by or self.member("hider", admin=True)
        settings = await self.show(admin, "transwordle-admin")
        panel = (await self.click(admin, settings, "Hide or ban players")).response
        await admin.select(panel, [person], custom_id=control(panel, ":member"))
        await self.click(admin, panel, label)
        return panel

    async def hide_player(self, person):
        return await self.sanction(person, "Hide")

    async def erase(self, person):
        return await self.forge(person, await self.show(person, "transwordle privacy"), "tw:erase!")

    async def export(self, person):
        panel = await self.show(person, "transwordle privacy")
        (file,) = (await self.click(person, panel, "Export my data")).response.attachments
        return (await file.read()).decode()

    def tables_that_mention(self, person):
        names = [
            name for (name,) in self.sql("SELECT name FROM sqlite_master WHERE type = 'table'")
        ]
        return [name for name in names if str(person.id) in str(self.sql(f"SELECT * FROM {name}"))]

    def newest_board(self, channel=None):
        return ResponseMessage(self.env, [m for m in self.messages(channel) if m.components][-1])

    def newest_notice(self):
        notices = [m for m in self.messages() if "Your turn in the slow" in text(m)]
        return ResponseMessage(self.env, notices[-1])

    async def in_the_bot(self, work):
        with self.env._bot_scope():
            task = asyncio.create_task(work)
        await self.env.settle()
        return await task

    def bodies(self):
        sent = [
            request.json for request in self.env.http_requests if isinstance(request.json, dict)
        ]
        return [body.get("data") or body for body in sent]

    def pings(self):
        allowed = [body.get("allowed_mentions", {}).get("users") for body in self.bodies()]
        return [sorted(map(int, users)) for users in allowed if users]

    def sql(self, query, *parameters):
        with closing(sqlite3.connect(self.path)) as db, db:
            return db.execute(query, parameters).fetchall()


def _slowed(request):
    async def slow(*args, **kwargs):
        for _ in range(5):
            await asyncio.sleep(0)
        return await request(*args, **kwargs)

    return slow
