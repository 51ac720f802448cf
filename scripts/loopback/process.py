"""The installed `transwordle` command as a child process, which is always reaped. Linux only."""

import asyncio
import os
import resource
import sqlite3
import sys
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path
from typing import Any

from bot.ui.tiles.upload import emoji_names
from scripts.loopback.people import until
from scripts.loopback.server import TOKEN, Discord, snowflake

COMMAND = (str(Path(sys.executable).with_name("transwordle")),)


class Bot:
    """One installation, which can be started many times."""

    def __init__(self, discord: Discord, folder: Path, turn_seconds: float = 45) -> None:
        self.discord = discord
        self.folder = folder
        self.database = folder / "bot.db"
        self.command: Sequence[str] = COMMAND
        self.log = ""
        self.environment = {
            "PATH": os.environ["PATH"],
            "PYTHONPATH": str(Path(__file__).with_name("site")),
            "LOOPBACK_PORT": str(discord.port),
            "DISCORD_TOKEN": TOKEN,
            "TRANSWORDLE_DB": str(self.database),
            "TRANSWORDLE_TURN_SECONDS": str(turn_seconds),
        }
        discord.emojis = [{"id": snowflake(), "name": name} for name in emoji_names()]

    async def _spawn(self, *arguments: str) -> asyncio.subprocess.Process:
        return await asyncio.create_subprocess_exec(
            *self.command,
            *arguments,
            cwd=self.folder,
            env=self.environment,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )

    async def run(self, *arguments: str) -> tuple[int | None, str]:
        """For a command that ends by itself: its exit status and output."""
        child = await self._spawn(*arguments)
        try:
            output, _ = await asyncio.wait_for(child.communicate(), 30)
        finally:
            await _reap(child)
        return child.returncode, output.decode()

    @asynccontextmanager
    async def running(self, *, wait: bool = True) -> AsyncIterator[None]:
        """Ends with SIGKILL."""
        await self.discord.gateway.close()
        self.process = child = await self._spawn()
        logging = asyncio.create_task(self._keep_log(child))
        try:
            if wait:
                await until(lambda: self.discord.gateway.is_ready, 30)
            yield
        except Exception as error:
            error.add_note(self.log[-3000:])
            raise
        finally:
            await _reap(child)
            await logging

    async def _keep_log(self, child: asyncio.subprocess.Process) -> None:
        assert child.stdout
        async for line in child.stdout:
            self.log += line.decode()

    def sql(self, query: str, *parameters: object) -> list[Any]:
        with closing(sqlite3.connect(f"file:{self.database}?mode=ro", uri=True)) as db:
            return db.execute(query, parameters).fetchall()

    @contextmanager
    def database_stalled(self) -> Iterator[None]:
        with closing(sqlite3.connect(self.database)) as db:
            db.execute("BEGIN IMMEDIATE")
            yield

    @contextmanager
    def disk_full(self) -> Iterator[None]:
        """Every write to a file fails, as the kernel sees it."""
        pid, limit = self.process.pid, resource.RLIMIT_FSIZE
        before = resource.prlimit(pid, limit, (0, resource.RLIM_INFINITY))
        yield
        resource.prlimit(pid, limit, before)

    def cpu_seconds(self) -> float:
        """Of all threads, in user and kernel mode."""
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rsplit(")", 1)[1].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def megabytes(self) -> float:
        return resident_megabytes(self.process.pid)


def resident_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * resource.getpagesize() / 1e6


async def _reap(child: asyncio.subprocess.Process) -> None:
    if child.returncode is None:
        child.kill()
    await child.wait()
