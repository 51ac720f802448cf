"""On the PYTHONPATH of a bot under test: points discord.py at the loopback server.

Every other connection is blocked, so a mistake cannot reach the real Discord.
"""

import os
import selectors
import sys
import time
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


def print_pauses() -> None:
    """Print when, and for how long, the event loop worked without looking at its sockets."""
    select, resumed = selectors.DefaultSelector.select, time.monotonic()

    def timed(selector: Any, timeout: float | None = None) -> Any:
        nonlocal resumed
        if (seconds := time.monotonic() - resumed) > 0.01:
            print(f"pause at {resumed} for {seconds}", flush=True)
        ready = select(selector, timeout)
        resumed = time.monotonic()
        return ready

    selectors.DefaultSelector.select = timed  # type: ignore[method-assign,assignment]


sys.addaudithook(guard)
redirect()
if "LOOPBACK_PAUSES" in os.environ:
    print_pauses()
