"""What the pictures of a matrix share."""

from collections.abc import Sequence
from typing import Any

from PIL import Image, ImageDraw

INK, GREEN = (30, 34, 40), (31, 122, 109)


def label_axes(image: Image.Image, names: Sequence[str], font: Any, cell: int, left: int, top: int) -> None:
    """Writes `names` beside the rows and below the columns of a square grid whose corner is at `left`, `top`."""
    side = cell * len(names)
    strip = Image.new("RGB", (left, side), "white")
    for row, name in enumerate(names):
        ImageDraw.Draw(strip).text((left - 6, (row + 0.5) * cell), name, INK, font, "rm")
    image.paste(strip, (0, top))
    image.paste(strip.transpose(Image.Transpose.ROTATE_90), (left, top + side))
