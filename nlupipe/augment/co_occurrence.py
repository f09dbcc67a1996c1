"""The picture of which intents are spoken together."""

from collections import Counter
from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

from nlupipe.core.examples import Example
from nlupipe.io.pictures import GREEN, INK, label_axes

MAX_INTENTS = 60
_CELL, _TOP = 26, 52


def co_occurrence_plot(examples: Sequence[Example], title: str) -> Image.Image:
    """A row for each intent: the share of its companions that each other intent has."""
    pairs = Counter((a, b) for example in examples for a in example.intents for b in example.intents if a != b)
    totals = Counter(intent for intent, _ in pairs.elements())
    intents = sorted(intent for intent, _ in totals.most_common(MAX_INTENTS))
    font = ImageFont.load_default(11)
    names = [f"{name:.40}" for name in intents]
    margin, side = int(max(map(font.getlength, names), default=0)) + 14, _CELL * len(intents)

    image = Image.new("RGB", (max(440, margin + side + 10), _TOP + side + margin), "white")
    label_axes(image, names, font, _CELL, margin, _TOP)
    draw = ImageDraw.Draw(image)
    draw.text((10, 8), title, INK, ImageFont.load_default(15))
    cut = f" The {MAX_INTENTS} commonest of {len(totals):,} intents." if len(totals) > MAX_INTENTS else ""
    draw.text((10, 30), f"Percent of each row's companions.{cut}", INK, font)
    for row, intent in enumerate(intents):
        for column, other in enumerate(intents):
            share = pairs[intent, other] / totals[intent]
            x, y = margin + column * _CELL, _TOP + row * _CELL
            colour = tuple(round(248 + share**0.5 * (part - 248)) for part in GREEN)
            draw.rectangle((x, y, x + _CELL - 2, y + _CELL - 2), colour)
            if share >= 0.005:
                middle = x + _CELL / 2, y + _CELL / 2
                draw.text(middle, f"{100 * share:.0f}", "white" if share > 0.45 else INK, font, "mm")
    return image
