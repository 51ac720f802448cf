"""Parses and runs the `transwordle` command."""

import argparse
import asyncio
import io
import os
import sys
from importlib.metadata import version
from pathlib import Path

from bot.config import BadSetting, load_settings
from bot.engine.words import languages, load_words
from bot.operator import doctor, runner
from bot.store import backups, export, files, orders, suggestions

_ORDERS = {
    "ban": "ban a player from playing and from every table",
    "unban": "lift such a ban",
    "erase": "delete all that is stored about a player",
}
_ORDER_SECONDS = 30
_SUGGESTIONS_LISTED = 30  # in each language


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="transwordle",
        description="Runs the Transwordle bot. Settings come from the environment or from .env.",
    )
    parser.add_argument("--version", action="version", version=version("transwordle"))
    parser.add_argument(
        "--sync", action="store_true", help="register the commands even if unchanged"
    )
    commands = parser.add_subparsers(dest="command")
    demo = commands.add_parser("demo", help="play in a browser, without Discord or a token")
    demo.add_argument("--port", type=int, help="on 127.0.0.1; any free one by default")
    demo.add_argument("--unless-token", action="store_true", help="run the bot if there is a token")
    commands.add_parser("doctor", help="check the set-up, and say how to mend it")
    backup = commands.add_parser("backup", help="copy the database; safe while the bot runs")
    backup.add_argument("file", type=_file, metavar="FILE", help="a new file")
    restore = commands.add_parser("restore", help="put a backup in place; stop the bot first")
    restore.add_argument("file", type=Path, metavar="FILE")
    data = commands.add_parser("export", help="write all that is stored about a player, as JSON")
    data.add_argument("player", type=_discord_id, metavar="USER_ID", help="their Discord id")
    data.add_argument("file", type=_file, metavar="FILE", help="a new file")
    commands.add_parser("suggestions", help="list the words that players most want to be accepted")
    for name, purpose in _ORDERS.items():
        order = commands.add_parser(name, help=f"{purpose}; works while the bot runs")
        order.add_argument("player", type=_discord_id, metavar="USER_ID", help="their Discord id")
    return parser


def _file(text: str) -> Path:
    if text == "-" or text.endswith(("/", os.sep)):
        raise argparse.ArgumentTypeError("it must name a file, not a folder or standard output")
    return Path(text)


def _discord_id(text: str) -> int:
    if not (text.isdecimal() and len(text) < 20 and int(text) < 1 << 63):
        raise argparse.ArgumentTypeError("it must be the number that Copy User ID gives in Discord")
    return int(text)


def main() -> None:
    # A console's encoding may lack some letters of a name or a path.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    arguments = _parser().parse_args()
    try:
        _run(arguments)
    except (BadSetting, files.UnusableDatabase, runner.CannotStart) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


def _run(arguments: argparse.Namespace) -> None:
    if arguments.command == "doctor":
        sys.exit(0 if asyncio.run(doctor.examine()) else 1)
    settings = load_settings()
    for warning in settings.warnings:
        print(f"Warning: {warning}", file=sys.stderr)
    if arguments.command == "backup":
        backups.take(settings.database, arguments.file)
        print(f"Copied {settings.database} to {arguments.file}.")
    elif arguments.command == "export":
        export.to_disk(settings.database, arguments.player, arguments.file)
        print(f"Wrote the player's data to {arguments.file}.")
    elif arguments.command in _ORDERS:
        order = orders.OperatorOrder[arguments.command.upper()]
        if orders.give(settings.database, order, arguments.player, _ORDER_SECONDS):
            print("Done.")
        else:
            print("Stored, but not done yet. The bot does it as soon as it is running and able.")
    elif arguments.command == "suggestions":
        _list_suggestions(settings.database)
    elif arguments.command == "restore":
        _restore(settings.database, arguments.file)
    elif arguments.command == "demo" and not (arguments.unless_token and settings.token):
        if arguments.unless_token:
            print(f"DISCORD_TOKEN is not set, so here is the demo.\n{settings.token_help}\n")
        try:
            from bot.operator.demo import serve
        except ImportError as error:
            sys.exit(f"The demo needs {error.name}. In the project's folder: pip install '.[demo]'")
        asyncio.run(serve(settings.turn_seconds, arguments.port))
    else:
        asyncio.run(runner.run(settings, force_sync=arguments.sync))


def _list_suggestions(database: Path) -> None:
    wanted, lines = suggestions.most_wanted(database), []
    for code in languages():
        missing = [
            f"{code} {word} {times}"
            for language, word, times in wanted
            if language == code and word not in load_words(code).guesses
        ]
        lines += missing[:_SUGGESTIONS_LISTED]
    print("\n".join(lines) or "No word is waiting to be added.")


def _restore(database: Path, backup: Path) -> None:
    aside, moved = backups.restore(database, backup), backups.last_move(database)
    age = f"Its newest move is from {moved:%Y-%m-%d %H:%M} UTC." if moved else "It holds no game."
    print(f"Restored {database} from {backup}. {age}")
    if backups.is_plain_copy(backup):
        print(
            f"Warning: {backup} is a plain copy. If the bot was running or had been killed when it "
            "was made, the newest games may be missing. `transwordle backup` copies them all."
        )
    if aside:
        print(f"The old files are in {aside}. They hold players' data: delete them when you can.")
    else:
        print("There was no database there before. If you expected one, check TRANSWORDLE_DB.")
