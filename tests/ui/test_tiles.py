import io
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.engine import Colour, Spark
from bot.ui.tiles.kits import Tile, all_tiles
from bot.ui.tiles.upload import art, emoji_names


def picture(tile):
    return Image.open(io.BytesIO(art(tile)))


def luminance(rgba):
    linear = [c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in rgba[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_every_tile_ships_within_discords_limits_under_a_name_of_its_own():
    shipped = {path.name for path in (Path(__file__).parents[2] / "data/tiles").iterdir()}
    assert shipped == {tile.file_name for tile in emoji_names().values()}
    assert len(shipped) == len(all_tiles())
    assert all(picture(t).size == (128, 128) and len(art(t)) <= 256 * 1024 for t in all_tiles())


def test_every_letter_has_a_contrast_of_at_least_four_and_a_half():
    for tile in all_tiles()[1:]:
        solid = [(n, colour) for n, colour in picture(tile).getcolors(2**16) if colour[3] == 255]
        dark, light = sorted(luminance(colour) for _, colour in sorted(solid)[-2:])
        assert (light + 0.05) / (dark + 0.05) >= 4.5, tile


@pytest.mark.parametrize("high_contrast", [False, True])
def test_filled_and_hollow_differ_at_20_pixels(high_contrast):
    warmer, colder = (
        picture(Tile("m", Colour.YELLOW, spark, high_contrast)).convert("L").resize((20, 20))
        for spark in (Spark.WARMER, Spark.COLDER)
    )
    centre = ImageChops.difference(warmer, colder).crop((13, 4, 16, 7))
    assert ImageStat.Stat(centre).mean[0] > 100
