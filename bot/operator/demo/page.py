"""Adapts simcord's preview, which is made for inspecting one moment, for live play.

Most underscored methods override simcord's own, so check them when its pin is raised.
"""

import asyncio
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from html import escape
from importlib.resources import files
from typing import Any, ClassVar

import simcord
from aiohttp import web
from simcord.preview import Preview
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

_TICK_SECONDS = 0.25
_OUR_FILES = {"/demo.js": "text/javascript", "/demo.css": "text/css"}


class DemoPage(Preview):
    """This preview has several channels, follows the newest message, and runs in real time."""

    def __init__(
        self,
        env: simcord.Env,
        channels: Sequence[simcord.ChannelHandle],
        people: Sequence[simcord.MemberActor],
        assets: Mapping[str, tuple[str, bytes]],
        port: int,
    ) -> None:
        super().__init__(
            env,
            channels[0],
            tuple(people),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=assets,
            port=port,
        )
        self.channels = {str(channel.id): channel for channel in channels}
        self._server = _Server(self, port)
        self._clock_offset = env.now().timestamp() - time.monotonic()
        self._tick_lock = asyncio.Lock()  # simcord fails a click that arrives during a tick
        # For each browser tab, how many API calls the bot had made when it was last updated.
        self._calls_shown: dict[str, int] = {}
        # For each tab and message, the revision in which the message last changed.
        self._changed_in: dict[tuple[str, str], int] = {}

    def now(self) -> float:
        """Return the time that the simulator's clock would show if it ran in real time."""
        return time.monotonic() + self._clock_offset

    async def keep_time(self, stop: asyncio.Event) -> None:
        """Move the simulator's clock along with the real one, and publish what timers change."""
        while not stop.is_set():
            await asyncio.sleep(_TICK_SECONDS)
            async with self._tick_lock:
                with suppress(TimeoutError):  # the machine is busy, and the next tick catches up
                    await self.env.advance_time(max(0, self.now() - self.env.now().timestamp()))
                self._advance_presentation_time()
                calls = len(self.env.http_requests)
                for tab in tuple(self._pages.values()):
                    if tab is not self._python and self._calls_shown[tab.id] != calls:
                        self._publish(tab, reason="refresh")

    def _publish(self, page: _Page, **details: Any) -> None:
        self._calls_shown[page.id] = len(self.env.http_requests)
        before = page.snapshot.get("messages", {})
        super()._publish(page, **details)
        for message_id, message in page.snapshot["messages"].items():
            if message != before.get(message_id):
                self._changed_in[page.id, message_id] = page.revision

    def _initial_target(self, viewer: Any, channel_id: int) -> None:
        """Select no message, since simcord would scroll to that one instead of the newest."""

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> _Page:
        self.channel = next(iter(self.channels.values()))
        return super()._open_page(viewer_id, target_id)

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._tick_lock:
            tab = self._get_page(context_id)
            self._switch_channel(tab, str(tab.channel_id))
            match body:
                # demo.js asks for a channel through "Viewing as", which starts the page afresh.
                case {"kind": "viewer", "viewer_id": str(chosen)} if chosen in self.channels:
                    self._switch_channel(tab, chosen)
                    body = {**body, "viewer_id": tab.viewer.id}
                # simcord rejects every action after a timer has changed any message. Only a click
                # on that message needs rejecting, since simcord knows its buttons by position.
                case {"published_revision": int(seen)} if seen >= self._changed_in.get(
                    (tab.id, str(body.get("target_id"))), 0
                ):
                    body = {**body, "published_revision": tab.revision}
            return await super()._action(context_id, body)

    def _switch_channel(self, tab: _Page, channel_id: str) -> None:
        """Switch both the tab and the preview to a channel.

        simcord reads from the tab's channel, but writes to the preview's.
        """
        self.channel = self.channels[channel_id]
        tab.channel_id = self.channel.id


class _Server(PreviewServer):
    """Adds our script and stylesheet to simcord's page."""

    preview: DemoPage
    _STATIC_FILES: ClassVar[dict[str, str]] = {
        **PreviewServer._STATIC_FILES,  # noqa: SLF001
        # simcord checks the request and answers with a file of its own, which is then replaced.
        **dict.fromkeys(_OUR_FILES, "index.html"),
    }

    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        if request.path in _OUR_FILES:
            response.content_type = _OUR_FILES[request.path]
            response.text = (files(__package__) / request.path[1:]).read_text("utf-8")
        elif request.path == "/":
            response.text = self._with_additions(response.text or "")
        return response

    def _with_additions(self, html: str) -> str:
        head = (
            f'<meta name="demo-time" content="{self.preview.now()}">'
            '<link rel="stylesheet" href="/demo.css">'
            '<script type="module" src="/demo.js"></script>'
        )
        options = "".join(
            f'<option value="{channel_id}">#{escape(str(channel.name))}</option>'
            for channel_id, channel in self.preview.channels.items()
        )
        picker = f'<select id="channel-picker" aria-label="Channel" autocomplete="off">{options}'
        viewer = '<label class="viewer-control">'
        return html.replace("</head>", f"{head}</head>").replace(
            viewer, f"{viewer}{picker}</select></label>{viewer}"
        )
