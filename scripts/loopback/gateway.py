"""The gateway half of the loopback server. Missed events are not replayed."""

import asyncio
import json
import time
import zlib
from contextlib import suppress
from typing import Any

from aiohttp import WSMsgType, web

Json = dict[str, Any]


class _Connection:
    def __init__(self, socket: web.WebSocketResponse, *, compressed: bool) -> None:
        self.socket = socket
        self.sequence = 0
        self._zlib = zlib.compressobj(1) if compressed else None

    async def send(self, text: str) -> None:
        if self._zlib:
            packed = self._zlib.compress(text.encode()) + self._zlib.flush(zlib.Z_SYNC_FLUSH)
            await self.socket.send_bytes(packed)
        else:
            await self.socket.send_str(text)


class Shard:
    def __init__(self) -> None:
        self.connection: _Connection | None = None
        self.has_sent_servers = False
        self.identified_at: list[float] = []
        self.reachable = asyncio.Event()  # cleared to keep it from reconnecting
        self.reachable.set()

    async def drop(self) -> None:
        """Cut the connection. The bot comes back once `reachable` is set."""
        self.reachable.clear()
        await self.close()

    async def close(self) -> None:
        connection, self.connection, self.has_sent_servers = self.connection, None, False
        if connection:
            await connection.socket.close(code=4000)


class Gateway:
    def __init__(self, ready: Json, guild: Json) -> None:
        self.guilds = [guild]  # that the bot is in when it connects
        self.contents: Json = {}  # what every one of them has besides
        self.unavailable: set[int] = set()
        self.shards = [Shard()]
        self.max_concurrency = 1
        self.url = ""
        self.silent = False  # still connected, but nothing gets through
        self._ready_data = ready
        self._sending: set[asyncio.Task[None]] = set()

    @property
    def is_ready(self) -> bool:
        return all(shard.has_sent_servers for shard in self.shards)

    @property
    def identified_at(self) -> float:
        """Return when the first shard began its newest session."""
        return min(max(shard.identified_at, default=0) for shard in self.shards)

    def shard_of(self, guild_id: int | str) -> Shard:
        return self.shards[(int(guild_id) >> 22) % len(self.shards)]

    async def dispatch(self, guild_id: int, event: str, data: Json) -> None:
        if guild_id in self.unavailable:
            raise ConnectionError("the server is unavailable")
        await self._dispatch(self.shard_of(guild_id).connection, event, json.dumps(data))

    async def set_available(self, guild_id: int, available: bool) -> None:
        self.unavailable.discard(guild_id)
        guild = next(guild for guild in self.guilds if int(guild["id"]) == guild_id)
        with suppress(ConnectionError):  # the next session tells
            if available:
                await self.dispatch(guild_id, "GUILD_CREATE", guild | {"unavailable": False})
            else:
                await self.dispatch(guild_id, "GUILD_DELETE", {"id": guild_id, "unavailable": True})
        if not available:
            self.unavailable.add(guild_id)

    async def invalidate(self) -> None:
        """End every session, so that the bot must identify again."""
        for shard in self.shards:
            connection, shard.connection, shard.has_sent_servers = shard.connection, None, False
            await self._send(connection, json.dumps({"op": 9, "d": False}))

    async def close(self) -> None:
        for shard in self.shards:
            await shard.close()

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(timeout=1)
        await socket.prepare(request)
        connection = _Connection(socket, compressed=request.query.get("compress") == "zlib-stream")
        try:
            with suppress(ConnectionError):
                await connection.send(json.dumps({"op": 10, "d": {"heartbeat_interval": 41250}}))
                async for raw in socket:
                    if raw.type is WSMsgType.TEXT:
                        await self._hear(connection, json.loads(raw.data))
        finally:
            for shard in self.shards:
                if shard.connection is connection:
                    shard.connection, shard.has_sent_servers = None, False
        return socket

    async def _hear(self, connection: _Connection, frame: Json) -> None:
        match frame.get("op"):
            case 1:
                await self._send(connection, json.dumps({"op": 11}))
            case 2:
                await self._identify(connection, frame["d"].get("shard", [0, 1]))
            case 8:
                chunk = {"members": [], "chunk_index": 0, "chunk_count": 1}
                answer = json.dumps(frame["d"] | chunk)
                await self._dispatch(connection, "GUILD_MEMBERS_CHUNK", answer)
            case 6:
                shard = self.shards[int(frame["d"]["session_id"])]
                await shard.reachable.wait()
                await self._dispatch(connection, "RESUMED", "{}")
                shard.connection, shard.has_sent_servers = connection, True

    async def _identify(self, connection: _Connection, which: list[int]) -> None:
        shard = self.shards[which[0]]
        await shard.reachable.wait()
        shard.identified_at.append(time.monotonic())
        count = len(self.shards)
        guilds = [guild for guild in self.guilds if (int(guild["id"]) >> 22) % count == which[0]]
        session = {"session_id": str(which[0]), "resume_gateway_url": self.url, "shard": which}
        listed = {"guilds": [{"id": guild["id"], "unavailable": True} for guild in guilds]}
        await self._dispatch(connection, "READY", json.dumps(self._ready_data | session | listed))
        shard.connection = connection
        self._sending.add(task := asyncio.create_task(self._send_servers(shard, guilds)))
        task.add_done_callback(self._sending.discard)

    async def _send_servers(self, shard: Shard, guilds: list[Json]) -> None:
        # Written once, or this process could not send as fast as the bot reads.
        connection, contents = shard.connection, json.dumps(self.contents | {"unavailable": False})
        with suppress(ConnectionError):
            for guild in guilds:
                if int(guild["id"]) not in self.unavailable:
                    whole = f"{json.dumps(guild)[:-1]}, {contents[1:]}"
                    await self._dispatch(connection, "GUILD_CREATE", whole)
                    await asyncio.sleep(0)
            if shard.connection is connection:
                shard.has_sent_servers = True

    async def _dispatch(self, connection: _Connection | None, event: str, data: str) -> None:
        if connection:
            connection.sequence += 1
            data = f'{{"op": 0, "t": "{event}", "s": {connection.sequence}, "d": {data}}}'
        await self._send(connection, data)

    async def _send(self, connection: _Connection | None, text: str) -> None:
        if connection is None:
            raise ConnectionError("no bot is connected")
        if not self.silent:
            await connection.send(text)
