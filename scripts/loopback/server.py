"""Discord's REST API as far as the bot uses it, with faults on demand.

A transport, not a validator: simcord checks payloads and permissions. It does hold the bot to one
acknowledgement within three seconds, to a token's fifteen minutes and its own messages, and to a
user install's five follow-ups.
"""

import asyncio
import itertools
import json
import time
from collections import defaultdict, deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from aiohttp import web

from scripts.loopback.gateway import Gateway, Json

HOST = "127.0.0.1"
TOKEN = "loopback.only.token"
APP_ID, GUILD_ID, CHANNEL_ID = 900000000000000001, 900000000000000002, 900000000000000003
EPHEMERAL, LOADING = 64, 128
_STAMP = "2026-01-01T00:00:00+00:00"
_EVERY_PERMISSION = str((1 << 51) - 1)
_INVALID_PAYLOAD = 50035
_API = "/api/v10"
_serial = itertools.count()


def snowflake() -> str:
    return str((int(time.time() * 1000) - 1420070400000) << 22 | next(_serial) % (1 << 22))


def user(user_id: int) -> Json:
    return {"id": str(user_id), "username": f"u{user_id}", "discriminator": "0", "avatar": None}


def member() -> Json:
    return {"roles": [], "joined_at": _STAMP, "flags": 0, "permissions": _EVERY_PERMISSION}


_BOT = user(APP_ID) | {"bot": True}


class Fault(NamedTuple):
    delay: float = 0  # before the request takes effect
    status: int = 0
    code: int = 0
    retry_after: float = 0.2  # with status 429
    reset: str = ""  # cut the connection "before" or "after" the request takes effect
    is_global: bool = False  # with status 429


_NO_FAULT = Fault()


@dataclass(slots=True)
class Interaction:
    id: str
    user_id: int
    channel_id: str
    message_id: str | None  # the one clicked, and then the one answered with
    user_install: bool = False
    sent: float = field(default_factory=time.monotonic)
    answer: asyncio.Future[Json] = field(default_factory=asyncio.Future)
    followups: list[Json] = field(default_factory=list)


def _json(data: object, status: int = 200, **headers: str) -> web.Response:
    # discord.py wants exactly this type, with no charset.
    headers["Content-Type"] = "application/json"
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def _error(status: int, code: int, fault: Fault = _NO_FAULT) -> web.Response:
    body: Json = {"message": "loopback", "code": code}
    body |= {"retry_after": fault.retry_after, "global": fault.is_global}
    if code == _INVALID_PAYLOAD:
        body["errors"] = {"components": {"0": {"_errors": [{"code": "", "message": "Too long"}]}}}
    # Without Via, discord.py takes a 429 for a ban and does not retry.
    return _json(body, status, Via="1.1 loopback")


class Discord:
    def __init__(self) -> None:
        self.latency = 0.0
        self.fault: Callable[[str, str], Fault | None] = lambda method, path: None
        self.on_message: Callable[[Json], None] = lambda message: None
        self.request, self.request_arrived = "", 0.0  # the one that is taking effect
        self.messages: dict[str, Json] = {}
        self.interactions: dict[str, Interaction] = {}
        self.closed_channels: dict[str, tuple[int, int]] = {}  # the status and code to refuse with
        self.edits_in_five_seconds: int | None = None  # for each token, and for each channel
        self.follow_ups_a_minute: int | None = None  # for each channel, as Discord reportedly has
        self.rate_limited = 0  # requests, by those limits
        self.refused_at: list[float] = []  # of the answers that count towards a ban
        self.uploads: list[bytes] = []
        self.bot_name = _BOT["username"]
        self.user_installs: set[int] = set()  # people who bring the app along
        self.forced_private: set[int] = set()  # people whose replies come back private
        self.readers: dict[str, int] = {}  # by message: who alone can see it
        self.guild_of_channel: dict[str, int] = {}  # where it is not GUILD_ID
        self.endpoint_url: str | None = None
        self.identifies_left = 1000
        self.default_install: Json = {
            "scopes": ["applications.commands", "bot"],
            "permissions": "8",
        }
        self._recent: defaultdict[str, deque[float]] = defaultdict(deque)
        self.emojis: list[Json] = []
        self.commands: list[Json] = []
        self.calls: deque[tuple[float, str, str]] = deque(maxlen=10_000)
        self.gateway = Gateway(
            {"user": _BOT, "application": {"id": APP_ID, "flags": 0}},
            {"id": str(GUILD_ID), "name": "server"},
        )

    async def __aenter__(self) -> Self:
        app = web.Application(middlewares=[self._transport], client_max_size=11 << 20)
        own = "/applications/{app}"
        routes = {
            "GET /users/@me": self._me,
            "POST /users/@me/channels": self._open_dm,
            "GET /oauth2/applications/@me": self._application,
            "GET /gateway/bot": self._gateway_address,
            "GET /guilds/{guild}": self._guild,
            "GET /guilds/{guild}/members/{user}": self._member,
            "GET /channels/{channel}": self._channel,
            f"* {own}/commands": self._commands,
            f"* {own}/emojis": self._emojis,
            "POST /interactions/{id}/{token}/callback": self._callback,
            "POST /webhooks/{app}/{token}": self._post,
            "* /webhooks/{app}/{token}/messages/{message}": self._message,
            "POST /channels/{channel}/messages": self._post,
            "* /channels/{channel}/messages/{message}": self._message,
        }
        for route, handler in routes.items():
            method, path = route.split()
            app.router.add_route(method, _API + path, handler)
        app.router.add_get("/gateway", self.gateway.serve)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
        await self._runner.setup()
        await web.TCPSite(self._runner, HOST, 0, backlog=4096).start()
        self.port: int = self._runner.addresses[0][1]
        self.gateway.url = f"ws://{HOST}:{self.port}/gateway"
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.gateway.close()
        await self._runner.cleanup()

    async def interact(
        self, kind: int, user_id: int, data: Json, channel_id: int, message: Json | None = None
    ) -> Interaction:
        channel = message["channel_id"] if message else str(channel_id)
        sent = Interaction(snowflake(), user_id, channel, message["id"] if message else None)
        sent.user_install = user_id in self.user_installs
        guild_id = self.guild_of_channel.get(channel, GUILD_ID)
        owners = {"1": str(user_id)} if sent.user_install else {"0": str(guild_id)}
        token = f"token{sent.id}"
        self.interactions[token] = sent
        payload = {
            "id": sent.id, "token": token, "application_id": APP_ID, "type": kind, "version": 1,
            "data": data, "guild_id": str(guild_id), "channel_id": channel,
            "channel": {"id": channel, "type": 0, "name": "general", "position": 0},
            "member": member() | {"user": user(user_id)}, "app_permissions": _EVERY_PERMISSION,
            "locale": "en-US", "context": 0, "authorizing_integration_owners": owners,
            "attachment_size_limit": 10 << 20,
        }  # fmt: skip
        if message and kind == 5 and message["id"] not in self.messages:
            message = sent.message_id = None  # a modal outlives its message
        await self.gateway.dispatch(
            guild_id, "INTERACTION_CREATE", payload | ({"message": message} if message else {})
        )
        return sent

    @web.middleware
    async def _transport(
        self, request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        if not request.path.startswith(_API):
            return await handler(request)
        path = request.path.removeprefix(_API)
        arrived = time.monotonic()
        self.calls.append((arrived, request.method, path))
        try:
            await request.read()  # so that the request of a bot killed during the delay still lands
        except ConnectionError:
            return _error(400, 0)
        fault = self.fault(request.method, path) or self._rate_limit(request) or _NO_FAULT
        if self.latency or fault.delay:
            await asyncio.sleep(self.latency + fault.delay)
        self.request, self.request_arrived = f"{request.method} {path}", arrived
        refused = (fault.status, fault.code) if fault.status else self._refusal(request, path)
        response = (
            _error(*refused or (500, 0), fault)
            if refused or fault.reset == "before"
            else await handler(request)
        )
        if response.status in (401, 403, 429):
            self.refused_at.append(time.monotonic())
        if fault.reset and request.transport:
            request.transport.abort()
        return response

    def _rate_limit(self, request: web.Request) -> Fault | None:
        where, posting = request.match_info, request.method == "POST"
        if posting and "app" in where and (sent := self.interactions.get(where.get("token", ""))):
            return self._count(f"follow-ups {sent.channel_id}", self.follow_ups_a_minute, 60)
        if request.method == "PATCH" or (posting and "channel" in where):
            key = where.get("token") or where.get("channel", "")
            return self._count(key, self.edits_in_five_seconds, 5)
        return None

    def _count(self, key: str, limit: int | None, seconds: float) -> Fault | None:
        if limit is None:
            return None
        calls, now = self._recent[key], time.monotonic()
        while calls and calls[0] <= now - seconds:
            calls.popleft()
        if len(calls) >= limit:
            self.rate_limited += 1
            return Fault(status=429, retry_after=calls[0] + seconds - now)
        calls.append(now)
        return None

    def _refusal(self, request: web.Request, path: str) -> tuple[int, int] | None:
        where = request.match_info
        if "token" not in where:
            if request.headers.get("Authorization") != f"Bot {TOKEN}":
                return 401, 0
            return self.closed_channels.get(where.get("channel", ""))
        sent = self.interactions.get(where["token"])
        if path.startswith("/interactions"):
            if sent and sent.answer.done():
                return 400, 40060
            return None if sent and time.monotonic() - sent.sent <= 3 else (404, 10062)
        if sent is None or not sent.answer.done():
            return 404, 10015
        return (
            (401, 50027)
            if time.monotonic() - sent.sent > 900
            else self.closed_channels.get(sent.channel_id)
        )

    async def _body(self, request: web.Request) -> Json:
        raw = await request.read()
        if request.content_type == "multipart/form-data":
            boundary = raw.partition(b"\r\n")[0]
            raw, *files = [
                part.partition(b"\r\n\r\n")[2][:-2] for part in raw.split(boundary)[1:-1]
            ]
            self.uploads += files
        return dict(json.loads(raw))

    async def _me(self, request: web.Request) -> web.Response:
        return _json(_BOT | {"username": self.bot_name})

    async def _open_dm(self, request: web.Request) -> web.Response:
        """A person's DM channel has their own id."""
        user_id = int((await request.json())["recipient_id"])
        return _json({"id": str(user_id), "type": 1, "recipients": [user(user_id)]})

    async def _application(self, request: web.Request) -> web.Response:
        installs = {"0": {"oauth2_install_params": self.default_install}, "1": {}}
        return _json({
            "id": APP_ID, "name": "loopback", "description": "", "icon": None, "bot_public": True,
            "bot_require_code_grant": False, "owner": user(1), "verify_key": "", "flags": 0,
            "integration_types_config": installs, "interactions_endpoint_url": self.endpoint_url,
        })  # fmt: skip

    async def _gateway_address(self, request: web.Request) -> web.Response:
        limit = {"total": 1000, "reset_after": 3_600_000, "remaining": self.identifies_left}
        limit["max_concurrency"], shards = self.gateway.max_concurrency, len(self.gateway.shards)
        return _json({"url": self.gateway.url, "shards": shards, "session_start_limit": limit})

    async def _guild(self, request: web.Request) -> web.Response:
        guild_id = request.match_info["guild"]
        everyone = {"id": guild_id, "name": "@everyone", "permissions": _EVERY_PERMISSION}
        return _json({"id": guild_id, "name": "server", "roles": [everyone]})

    async def _member(self, request: web.Request) -> web.Response:
        return _json(member() | {"user": user(int(request.match_info["user"]))})

    async def _channel(self, request: web.Request) -> web.Response:
        id_ = request.match_info["channel"]
        guild_id = str(self.guild_of_channel.get(id_, GUILD_ID))
        return _json({"id": id_, "guild_id": guild_id, "type": 0, "name": "general", "position": 0})

    async def _commands(self, request: web.Request) -> web.Response:
        if request.method == "PUT":
            if any(command["type"] == 4 for command in self.commands):  # an Entry Point
                return _error(400, 50240)
            common = {"application_id": APP_ID, "description": ""}
            self.commands = [common | {"id": snowflake()} | c for c in await request.json()]
        return _json(self.commands)

    async def _emojis(self, request: web.Request) -> web.Response:
        if request.method == "GET":
            return _json({"items": self.emojis})
        self.emojis.append({"id": snowflake(), "name": (await request.json())["name"]})
        return _json(self.emojis[-1], 201)

    def new_message(self, channel_id: str, body: Json) -> Json:
        message: Json = {
            "id": snowflake(), "channel_id": channel_id, "author": _BOT, "type": 0, "content": "",
            "flags": 0, "timestamp": _STAMP, "edited_timestamp": None, "tts": False,
            "pinned": False,
            "components": [], "mention_everyone": False, "mentions": [], "mention_roles": [],
            "attachments": [], "embeds": [],
        }  # fmt: skip
        self.messages[message["id"]] = message
        return self._edit(message, body)

    def _edit(self, message: Json, body: Json) -> Json:
        message.update({key: body[key] for key in ("content", "components") if body.get(key)})
        message["flags"] = message["flags"] & ~LOADING | (body.get("flags") or 0)
        self.on_message(message)
        return message

    async def _callback(self, request: web.Request) -> web.Response:
        body, sent = await self._body(request), self.interactions[request.match_info["token"]]
        kind, data = body["type"], body.get("data") or {}
        resource: Json = {"type": kind}
        if kind in (4, 5):
            flags = (data.get("flags") or 0) | LOADING * (kind == 5)
            resource["message"] = self._answer_with(sent, data | {"flags": flags})
            sent.message_id = resource["message"]["id"]
        elif kind in (6, 7) and (sent.message_id is None or kind == 7):
            if sent.message_id not in self.messages:
                return _error(404, 10008)
            resource["message"] = self._edit(self.messages[sent.message_id], data)
        sent.answer.set_result(body)
        if "with_response" not in request.query:
            return web.Response(status=204)
        private = sent.message_id in self.readers
        about = {"response_message_id": sent.message_id, "response_message_ephemeral": private}
        return _json({"interaction": {"id": sent.id} | about, "resource": resource})

    def _answer_with(self, sent: Interaction, body: Json) -> Json:
        flags = (body.get("flags") or 0) | EPHEMERAL * (sent.user_id in self.forced_private)
        message = self.new_message(sent.channel_id, body | {"flags": flags})
        if flags & EPHEMERAL:
            self.readers[message["id"]] = sent.user_id
        return message

    async def _post(self, request: web.Request) -> web.Response:
        body, where = await self._body(request), request.match_info
        if "channel" in where:
            return _json(self.new_message(where["channel"], body))
        sent = self.interactions[where["token"]]
        if sent.user_install and len(sent.followups) == 5:
            return _error(400, 40094)
        original = self.messages.get(sent.message_id or "")
        if original and original["flags"] & LOADING:
            return _error(400, 0)  # deprecated: a deferred reply is filled in by editing it
        message = self._answer_with(sent, body)
        sent.followups.append(message)
        return _json(message)

    async def _message(self, request: web.Request) -> web.Response:
        where = request.match_info
        message_id: Any = where["message"]
        if sent := self.interactions.get(where.get("token", "")):
            if message_id == "@original":
                message_id = sent.message_id
            elif all(message_id != followup["id"] for followup in sent.followups):
                return _error(404, 10008)  # only @original is promised to reach the rest
        message = self.messages.get(message_id)
        if message is None or ("channel" in where and message["flags"] & EPHEMERAL):
            return _error(404, 10008)
        if request.method == "DELETE":
            del self.messages[message_id]
            return web.Response(status=204)
        return _json(
            self._edit(message, await self._body(request)) if request.method == "PATCH" else message
        )
