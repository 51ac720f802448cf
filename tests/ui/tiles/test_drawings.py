import hashlib
import io
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageOps, ImageStat

from bot.engine import Spark
from bot.ui.tiles.drawings import drawings_in, read_record, with_drawing
from bot.ui.tiles.kits import Tile, all_tiles
from bot.ui.tiles.upload import art, emoji_names

SPARKED = [tile for tile in all_tiles() if tile.spark]


def picture(tile):
    return Image.open(io.BytesIO(art(tile)))


def ink(tile, size=128):
    """How far each pixel is from the tile's own colour, up to 255 for the letter's."""
    image = picture(tile)
    _, background = max(image.getcolors(2**16))
    flat = Image.new("RGBA", image.size, background)
    grey = Image.alpha_composite(flat, image).convert("L")
    distance = ImageChops.difference(grey, flat.convert("L"))
    return ImageOps.autocontrast(distance).resize((size, size), Image.Resampling.BOX)


def amount(image):
    return ImageStat.Stat(image).sum[0] / 255


def luminance(rgba):
    linear = [c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in rgba[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_every_tile_ships_within_discords_limits_under_a_name_of_its_own():
    shipped = {path.name for path in (Path(__file__).parents[3] / "data/tiles").iterdir()}
    assert shipped == {tile.file_name for tile in emoji_names().values()}
    assert len(shipped) == len(all_tiles())
    assert all(picture(t).size == (128, 128) and len(art(t)) <= 256 * 1024 for t in all_tiles())


def test_every_letter_has_a_contrast_of_at_least_four_and_a_half():
    for tile in all_tiles()[1:]:
        solid = [(n, colour) for n, colour in picture(tile).getcolors(2**16) if colour[3] == 255]
        dark, light = sorted(luminance(colour) for _, colour in sorted(solid)[-2:])
        assert (light + 0.05) / (dark + 0.05) >= 4.5, tile


def test_a_spark_changes_nothing_outside_its_corner():
    for tile in SPARKED:
        change = ImageChops.difference(picture(tile), picture(tile._replace(spark=Spark.NONE)))
        assert max(change.getbbox(alpha_only=False)) <= 46, tile


def test_a_spark_leaves_its_letter_whole():
    for tile in SPARKED:
        letter = ink(tile._replace(spark=Spark.NONE))
        assert amount(ImageChops.subtract(letter, ink(tile))) < 0.04 * amount(letter), tile


def test_letters_are_over_half_as_tall_as_their_tiles():
    for tile in all_tiles()[1:]:
        letter = ink(tile._replace(spark=Spark.NONE)).point(lambda value: value > 127)
        _, top, _, bottom = letter.getbbox()
        assert bottom - top >= 70, tile


@pytest.mark.parametrize("size", [20, 22])
def test_a_small_spark_is_plainly_filled_or_hollow(size):
    for tile in SPARKED:
        small = ink(tile, size)
        centre = small.getpixel((3, 3))
        assert centre > 200 if tile.spark is Spark.WARMER else centre < 55, tile
        plain = ink(tile._replace(spark=Spark.NONE), size)
        assert amount(ImageChops.subtract(small, plain)) >= 6, tile


def test_the_record_begins_with_the_released_art():
    released = sorted((name, t.file_name) for t, name in drawings_in(read_record())[0].items())
    assert hashlib.sha256(repr(released).encode()).hexdigest().startswith("d36c86da5f8a2465")


def test_the_record_ends_with_the_art_that_ships():
    assert with_drawing(read_record(), emoji_names()) == read_record(), "run `make tiles`"


def test_no_name_has_stood_for_two_tiles():
    pairs = {pair for drawing in drawings_in(read_record()) for pair in drawing.items()}
    assert len({name for _, name in pairs}) == len(pairs)


def test_the_record_follows_art_that_is_changed_and_changed_back():
    a, b, record = Tile("a"), Tile("b"), ""
    for name in ("first", "second", "second", "first"):
        record = with_drawing(record, {name: a, "same": b})
    assert drawings_in(record) == [{a: name, b: "same"} for name in ("first", "second", "first")]
