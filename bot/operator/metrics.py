"""Serves /healthz and Prometheus's /metrics. No label identifies a user, channel or server."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from aiohttp import web
from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
)
from prometheus_client.aiohttp import make_aiohttp_handler

from bot.client import Transwordle
from bot.config import BadSetting
from bot.store import games
from bot.store.database import StorageError
from bot.ui.delivery.transport.requests import INVALID_STATUSES

log = logging.getLogger(__name__)

_BUCKET_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.2, 0.3, 0.5, 1, 1.5, 3)


class _Metrics:
    def __init__(self, bot: Transwordle) -> None:
        self._bot = bot
        registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._export = make_aiohttp_handler(registry)

        def counter(name: str, text: str, *labels: str) -> Counter:
            return Counter(f"transwordle_{name}", text, labels, registry=registry)

        def gauge(name: str, text: str, *labels: str) -> Gauge:
            return Gauge(f"transwordle_{name}", text, labels, registry=registry)

        def histogram(name: str, text: str) -> Histogram:
            return Histogram(
                f"transwordle_{name}", text, buckets=_BUCKET_SECONDS, registry=registry
            )

        self._live = gauge("live_games", "Unfinished games.", "mode")
        gauge("busy", "1 while games are turned away.").set_function(
            lambda: bot.scheduler.load.busy
        )
        gauge("shards_up", "Shards that are connected.").set_function(
            lambda: bot.core.reach.shards_up
        )
        answers = histogram(
            "acknowledgement_seconds", "From an interaction's arrival to its answer."
        )
        bot.dispatcher.acknowledged.listen(answers.observe)
        bot.scheduler.load.measured.listen(
            histogram("loop_lag_seconds", "Lateness of a timer.").observe
        )
        invalid = counter("refused_requests", "Answers that count towards a ban.", "status")
        by_status = {status: invalid.labels(status) for status in INVALID_STATUSES}
        bot.requests.invalid.listen(lambda status: by_status[status].inc())
        bot.requests.held_back.listen(
            counter("held_back_requests", "Not sent, to avoid a ban.").inc
        )
        bot.dispatcher.turned_away.listen(counter("games_turned_away", "For lack of room.").inc)

    async def metrics(self, request: web.Request) -> web.StreamResponse:
        with suppress(StorageError):  # the other metrics matter most when the database fails
            live = await self._bot.database.read_slow(games.count_unfinished)
            for mode in self._bot.core.modes:
                self._live.labels(mode.kind).set(live.get(mode.kind, 0))
        response: web.StreamResponse = await self._export(request)
        return response

    async def health(self, _: web.Request) -> web.Response:
        """Report whether the bot is connected and can write to its database.

        A bot that is busy or has lost some shards counts as healthy, since restarting it would
        only hurt its games.
        """
        if not self._bot.core.reach.shards_up:
            return web.Response(status=503, text="not connected to Discord\n")
        if self._bot.database.failing:
            return web.Response(status=503, text="cannot write to the database\n")
        return web.Response(text="ok\n")


@asynccontextmanager
async def served(bot: Transwordle, host: str, port: int) -> AsyncIterator[None]:
    """Serve the endpoints while the context is open. Raise BadSetting if it cannot listen."""
    metrics, app = _Metrics(bot), web.Application()
    app.add_routes([web.get("/metrics", metrics.metrics), web.get("/healthz", metrics.health)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.5)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise BadSetting(
                f"Cannot listen on {host}:{port} ({error.strerror or error}). Set "
                "TRANSWORDLE_METRICS to a free port on an address of this machine."
            ) from None
        log.info("Serving /healthz and /metrics on %s:%d.", host, port)
        yield
    finally:
        await runner.cleanup()
