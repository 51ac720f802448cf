"""The gateway half of the loopback server. One shard; missed events are not replayed."""

import asyncio
import json
import time
import zlib
from typing import Any

from aiohttp import WSMsgType, web

Json = dict[str, Any]


class Gateway:
    def __init__(self, ready: Json, guild: Json) -> None:
        self.guilds = [guild]  # that the bot is in when it connects
        self.url = ""
        self.ready = asyncio.Event()
        self.identified_at = 0.0  # the bot cannot have been online before
        self.reachable = asyncio.Event()  # cleared to keep a bot from reconnecting
        self.reachable.set()
        self.silent = False  # still connected, but nothing gets through
        self._ready_data = ready
        self._socket: web.WebSocketResponse | None = None
        self._zlib: Any = None
        self._sequence = 0

    async def dispatch(self, event: str, data: Json) -> None:
        self._sequence += 1
        await self._send({"op": 0, "t": event, "s": self._sequence, "d": data})

    async def drop(self) -> None:
        """Cut the connection. The bot comes back once `reachable` is set."""
        self.reachable.clear()
        self.ready.clear()
        await self.close()

    async def close(self) -> None:
        socket, self._socket = self._socket, None
        if socket is not None:
            await socket.close(code=4000)

    async def _send(self, frame: Json) -> None:
        if self._socket is None:
            raise ConnectionError("no bot is connected")
        if self.silent:
            return
        text = json.dumps(frame)
        if self._zlib:
            packed = self._zlib.compress(text.encode()) + self._zlib.flush(zlib.Z_SYNC_FLUSH)
            await self._socket.send_bytes(packed)
        else:
            await self._socket.send_str(text)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        await self.reachable.wait()
        socket = web.WebSocketResponse(timeout=1)
        await socket.prepare(request)
        self._socket = socket
        self._zlib = zlib.compressobj(1) if request.query.get("compress") == "zlib-stream" else None
        try:
            await self._send({"op": 10, "d": {"heartbeat_interval": 41250}})
            async for raw in socket:
                await self._hear(json.loads(raw.data) if raw.type is WSMsgType.TEXT else {})
        finally:
            if self._socket is socket:
                self._socket = None
                self.ready.clear()
        return socket

    async def _hear(self, frame: Json) -> None:
        match frame.get("op"):
            case 1:
                await self._send({"op": 11})
            case 2:
                self._sequence, self.identified_at = 0, time.monotonic()
                session = {"session_id": "1", "resume_gateway_url": self.url, "shard": [0, 1]}
                guilds = [{"id": guild["id"], "unavailable": True} for guild in self.guilds]
                await self.dispatch("READY", self._ready_data | session | {"guilds": guilds})
                for guild in self.guilds:
                    await self.dispatch("GUILD_CREATE", guild | {"unavailable": False})
                self.ready.set()
            case 8:
                chunk = {"members": [], "chunk_index": 0, "chunk_count": 1}
                await self.dispatch("GUILD_MEMBERS_CHUNK", frame["d"] | chunk)
            case 6:
                await self.dispatch("RESUMED", {})
                self.ready.set()
