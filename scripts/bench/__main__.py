"""Measure the figures in docs/performance.md. All of them take about 80 minutes."""

import argparse
import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.bench import (
    chores,
    coaching,
    duels,
    figures,
    large_database,
    load,
    mornings,
    opponents,
    queue,
    slow_duels,
    together,
)

BENCHMARKS = {
    "thinking": opponents.thinking,  # first, since it measures this process's memory
    "strength": opponents.strength,
    "ratings": opponents.ratings,
    "coach": coaching.measure,
    "cpu": load.cpu,
    "duels": duels.steady,
    "overload": duels.overload,
    "outage": duels.outage,
    "queue": queue.measure,
    "memory": load.memory,
    "database": large_database.measure,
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
for name in arguments.names or BENCHMARKS:
    print(f"## {name}", flush=True)
    # Beside the project, since a temporary folder may be in memory, where commits cost nothing.
    with TemporaryDirectory(prefix=".bench-", dir=".") as folder:
        sizes = (arguments.duels, arguments.servers, arguments.morning_duels)
        asyncio.run(BENCHMARKS[name](figures.Setup(Path(folder).resolve(), *sizes)))
sys.exit(f"Missed: {'; '.join(figures.missed)}" if figures.missed else 0)
