"""Measure the figures in docs/performance.md. All of them take about 20 minutes."""

import argparse
import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.bench import figures, large_database, load, opponents

BENCHMARKS = {
    "thinking": opponents.thinking,  # first, since it measures this process's memory
    "strength": opponents.strength,
    "ratings": opponents.ratings,
    "cpu": load.cpu,
    "duels": load.duels,
    "memory": load.memory,
    "database": large_database.measure,
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
parser.add_argument("--duels", type=int, default=5000, help="live duels under load")
arguments = parser.parse_args()
if unknown := set(arguments.names) - set(BENCHMARKS):
    parser.error(f"no such benchmark: {', '.join(unknown)}")
for name in arguments.names or BENCHMARKS:
    print(f"## {name}", flush=True)
    # Beside the project, since a temporary folder may be in memory, where commits cost nothing.
    with TemporaryDirectory(prefix=".bench-", dir=".") as folder:
        asyncio.run(BENCHMARKS[name](figures.Setup(Path(folder).resolve(), arguments.duels)))
sys.exit(f"Missed: {'; '.join(figures.missed)}" if figures.missed else 0)
