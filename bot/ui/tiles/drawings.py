"""Records the emoji names of every drawing so far. A drawing is one version of the tiles' art.

A name is a hash, so only this record can say which tile an emoji with earlier art shows.
"""

from collections.abc import Mapping
from importlib.resources import files

from bot.ui.tiles.kits import Tile, all_tiles

Drawing = Mapping[Tile, str]
"""A drawing maps each tile to its emoji's name."""

RECORD_NAME = "tile_drawings.txt"


def read_record() -> str:
    return (files("data") / RECORD_NAME).read_text(encoding="utf-8")


def drawings_in(record: str) -> list[Drawing]:
    """Parse the record into its drawings, oldest first.

    Each paragraph lists the tiles that a drawing changed, one a line: the emoji's name, then the
    file's.
    """
    tiles = {tile.file_name: tile for tile in all_tiles()}
    latest: dict[Tile, str] = {}
    drawings: list[Drawing] = []
    for paragraph in record.split("\n\n"):
        lines = map(str.split, paragraph.strip().splitlines())
        latest = latest | {tiles[file]: name for name, file in lines if file in tiles}
        drawings.append(latest)
    return drawings


def with_drawing(record: str, names: Mapping[str, Tile]) -> str:
    """Return the record with the drawing in `names` appended, unless it is the latest already."""
    latest = drawings_in(record)[-1]
    changes = [f"{name} {t.file_name}\n" for name, t in names.items() if latest.get(t) != name]
    return "\n".join(filter(None, [record, "".join(changes)]))
