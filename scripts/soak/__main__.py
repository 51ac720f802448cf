"""Play at random against the real process while it is killed and starved."""

import argparse
import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.soak.run import soak

KINDS = (
    "solo",
    "daily",
    "friendly",
    "ranked",
    "relaxed",
    "slow",
    "practice",
    "coop",
    "race",
    "arena",
)
ALSO_WANTED = ("puzzles ended", "rush guesses", "watched: shard", "watched: server")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a new folder for the database and the log")
    arguments = parser.parse_args()
    if arguments.keep:
        arguments.keep.mkdir()
    with TemporaryDirectory() as scratch:
        folder = arguments.keep or Path(scratch)
        run = asyncio.run(soak(folder, arguments.kills, arguments.seed))
        (folder / "bot.log").write_text(run.bot.log)
    wanted = [*(f"{kind} games" for kind in KINDS), "races over", "arenas over", *ALSO_WANTED]
    run.broken += [f"there were no {name}" for name in wanted if not run.tally[name]]
    print(*(f"{name}: {count}" for name, count in sorted(run.tally.items())), sep="\n")
    print("\n".join(run.broken) or "Every invariant held.")
    sys.exit(bool(run.broken))


main()
