"""On the PYTHONPATH of a bot under test: points discord.py at the loopback server.

Every other connection is blocked, so a mistake cannot reach the real Discord.
"""

import os
import sys
from typing import Any

HOST = "127.0.0.1"
PORT = int(os.environ["LOOPBACK_PORT"])
SCHEME = os.environ.get("LOOPBACK_SCHEME", "http")


def guard(event: str, args: tuple[Any, ...]) -> None:
    looks_elsewhere = event == "socket.getaddrinfo" and args[0] != HOST
    if looks_elsewhere or (event == "socket.connect" and args[1] != (HOST, PORT)):
        raise RuntimeError(f"blocked {event}: {args}")


def redirect() -> None:
    import discord
    import yarl

    discord.http.Route.BASE = f"{SCHEME}://{HOST}:{PORT}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{HOST}:{PORT}/gateway")


sys.addaudithook(guard)
redirect()
