"""Draw the tiles in data/tiles: `make tiles`. Needs Inter, as in Debian's fonts-inter."""

import argparse
import math
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from bot.engine import Colour, Spark
from bot.engine.typed import capitals
from bot.ui.tiles.drawings import RECORD_NAME, read_record, with_drawing
from bot.ui.tiles.kits import Tile, all_tiles
from bot.ui.tiles.upload import emoji_names

OUTPUT = Path(__file__).parents[1] / "data" / "tiles"
SIZE = 128
SCALE = 4  # drawn large and shrunk, for smooth edges
WHITE, INK = "#ffffff", "#111318"
# (background, letter), by high contrast and colour
PAINT = {
    (False, Colour.GREEN): ("#2e8540", WHITE),
    (False, Colour.YELLOW): ("#e8c33a", INK),
    (False, Colour.GREY): ("#53565e", WHITE),
    (True, Colour.GREEN): ("#f5793a", INK),
    (True, Colour.YELLOW): ("#85c0f9", INK),
    (True, Colour.GREY): ("#48566d", WHITE),
    (False, None): ("#d3d6dc", INK),
}
OUTLINE = "#80848e"  # of an empty cell; shows on dark and on light
LETTER_SIZE, LETTER_WIDTH, BASELINE = 98, 104, 100
SPARK_CENTRE = 19  # from the top left: in another corner it would make an O look like Ø or Q


def star(tip: float, waist: float) -> list[tuple[float, float]]:
    corners = [(n * math.pi / 4, waist if n % 2 else tip) for n in range(8)]
    return [
        ((SPARK_CENTRE + r * math.sin(a)) * SCALE, (SPARK_CENTRE - r * math.cos(a)) * SCALE)
        for a, r in corners
    ]


def draw(tile: Tile, font: Path) -> Image.Image:
    image = Image.new("RGBA", (SIZE * SCALE,) * 2)
    pen = ImageDraw.Draw(image)
    box = [edge * SCALE for edge in (4, 4, SIZE - 4, SIZE - 4)]
    if not tile.letter:
        pen.rounded_rectangle(box, 16 * SCALE, outline=OUTLINE, width=6 * SCALE)
        return image.resize((SIZE, SIZE), Image.Resampling.LANCZOS)
    background, ink = PAINT[tile.high_contrast, tile.colour]
    pen.rounded_rectangle(box, 16 * SCALE, fill=background)
    if tile.spark:
        # The corner reaches into the margin, so that the letter need not make way.
        pen.rounded_rectangle((0, 0, 40 * SCALE, 40 * SCALE), 8 * SCALE, fill=background)
    letter = capitals(tile.letter)
    face = ImageFont.truetype(font, LETTER_SIZE * SCALE)
    left, top, right, bottom = face.getbbox(letter, anchor="ls")
    glyph = Image.new("L", (round(right - left), round(bottom - top)))
    ImageDraw.Draw(glyph).text((-left, -top), letter, 255, face, anchor="ls")
    glyph = glyph.resize((min(glyph.width, LETTER_WIDTH * SCALE), glyph.height))
    y = max(BASELINE * SCALE + round(top), 9 * SCALE)
    image.paste(ink, (SIZE // 2 * SCALE - glyph.width // 2, y), glyph)
    if tile.spark:
        pen.polygon(star(23, 14.5), fill=background)  # keeps it from joining a wide letter
        pen.polygon(star(18.5, 11), fill=ink)
    if tile.spark is Spark.COLDER:
        pen.polygon(star(11.5, 7), fill=background)
    return image.resize((SIZE, SIZE), Image.Resampling.LANCZOS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    default = Path("/usr/share/fonts/opentype/inter/Inter-Bold.otf")
    parser.add_argument("--font", type=Path, default=default, help="the path of Inter-Bold.otf")
    font = parser.parse_args().font
    if not font.is_file():
        parser.error(f"no font at {font}; install fonts-inter, or give --font")
    OUTPUT.mkdir(exist_ok=True)
    for old in OUTPUT.glob("*.png"):
        old.unlink()
    for tile in all_tiles():
        draw(tile, font).save(OUTPUT / tile.file_name, optimize=True)
    record = with_drawing(read_record(), emoji_names())
    (OUTPUT.parent / RECORD_NAME).write_text(record, encoding="utf-8")
    print(f"Drew {len(all_tiles())} tiles.")


if __name__ == "__main__":
    main()
