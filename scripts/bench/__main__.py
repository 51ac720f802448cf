"""Measure the figures in docs/performance.md. All of them take about 90 minutes."""

import argparse
import asyncio
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.bench import (
    chores,
    coaching,
    daily_table,
    duels,
    figures,
    languages,
    large_database,
    leaks,
    load,
    mornings,
    opponents,
    queue,
    servers,
    slow_duels,
    together,
    training,
)

BENCHMARKS = {
    "thinking": opponents.thinking,
    "strength": opponents.strength,
    "ratings": opponents.ratings,
    "coach": coaching.measure,
    "leaks": leaks.measure,
    "training": training.measure,
    "languages": languages.measure,
    "cpu": load.cpu,
    "duels": duels.steady,
    "start": servers.starting,
    "servers": servers.holding,
    "overload": duels.overload,
    "outage": duels.outage,
    "queue": queue.measure,
    "memory": load.memory,
    "database": large_database.measure,
    "table": daily_table.measure,
    "chores": chores.measure,
    "slow": slow_duels.measure,
    "together": together.measure,
    "arenas": together.sorting,
    "mornings": mornings.measure,
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
parser.add_argument("--duels", type=int, default=0, help="that fit; else from the baseline")
parser.add_argument("--servers", type=int, default=10_000, help="with a morning post")
parser.add_argument("--morning-duels", type=int, default=1000, help="live duels beside the posts")
arguments = parser.parse_args()
if unknown := set(arguments.names) - set(BENCHMARKS):
    parser.error(f"no such benchmark: {', '.join(unknown)}")
names = arguments.names or list(BENCHMARKS)
if len(names) > 1:
    # A process each, so that no part pauses to collect the garbage of another.
    options = [word for word in sys.argv[1:] if word not in BENCHMARKS]
    command = [sys.executable, "-m", "scripts.bench", *options]
    failed = [name for name in names if subprocess.run([*command, name], check=False).returncode]
    sys.exit(f"Parts that missed or failed: {', '.join(failed)}" if failed else 0)
print(f"## {names[0]}", flush=True)
# Beside the project, since a temporary folder may be in memory, where commits cost nothing.
with TemporaryDirectory(prefix=".bench-", dir=".") as folder:
    sizes = (arguments.duels, arguments.servers, arguments.morning_duels)
    asyncio.run(BENCHMARKS[names[0]](figures.Setup(Path(folder).resolve(), *sizes)))
sys.exit(f"Missed: {'; '.join(figures.missed)}" if figures.missed else 0)
