"""Rasa's two pictures. Pillow draws them in a fraction of the time and install size that a plotting library takes."""

from collections import Counter
from functools import cache
from typing import Any

from PIL import Image, ImageDraw, ImageFont

from nlupipe.evaluation.reports.rasa import Task
from nlupipe.io.pictures import GREEN, INK, label_axes

MAX_LABELS = 160
_RIGHT, _WRONG, _LINE = GREEN, (200, 62, 48), (228, 230, 234)
_BINS = 20


def confusion_matrix(task: Task) -> Image.Image:
    """Expected labels by answered ones, with those that are taken for each other side by side."""
    counts = task.confusions.counts
    refusals = sorted(task.refusals & {label for pair in counts for label in pair})
    ordered = [*refusals, *task.confusions.clustered_labels(task.refusals)]
    position = {label: index for index, label in enumerate(ordered[:MAX_LABELS])}
    cell, size = (30, 13) if len(position) <= 40 else (16, 11)
    names = [f"{label:.100}" for label in position]
    margin, side = int(max(map(_font(size).getlength, names), default=0)) + 16, cell * len(position)
    cut = f", the {MAX_LABELS} most confused of {len(ordered):,} labels" if len(ordered) > MAX_LABELS else ""
    image, draw = _canvas(max(620, margin + side + 20), margin + side + 70, f"{task.name}{cut}")
    draw.text((12, 30), "Rows are expected, columns are answered.", INK, _font(12))
    top = 54
    label_axes(image, names, _font(size), cell, margin, top)
    for offset in range(0, side + 1, cell):
        draw.line((margin, top + offset, margin + side, top + offset), _LINE)
        draw.line((margin + offset, top, margin + offset, top + side), _LINE)
    totals = task.confusions.totals()
    for (expected, answered), count in counts.items():
        if expected in position and answered in position:
            x, y = margin + cell * position[answered], top + cell * position[expected]
            strength = 0.15 + 0.85 * (count / totals[expected]) ** 0.5
            colour = tuple(
                round(255 + strength * (part - 255)) for part in (_RIGHT if expected == answered else _WRONG)
            )
            draw.rectangle((x + 1, y + 1, x + cell - 1, y + cell - 1), colour)
            ink = "white" if strength > 0.65 else INK
            draw.text((x + cell / 2, y + cell / 2), str(count), ink, _font(size - 2), "mm")
    return image


def histogram(task: Task) -> Image.Image:
    """The right and the wrong answers, counted by their confidence."""
    counts = Counter((min(max(int(confidence * _BINS), 0), _BINS - 1), right) for confidence, right in task.confidences)
    image, draw = _canvas(880, 440, f"{task.name}: answers by confidence")
    draw.text((740, 12), "right", _RIGHT, _font(15))
    draw.text((800, 12), "wrong", _WRONG, _font(15))
    left, floor, step, tallest = 40, 400, 40, max(counts.values(), default=1)
    for (index, right), count in counts.items():
        x, top = left + index * step + (2 if right else 20), floor - max(1, 330 * count / tallest)
        draw.rectangle((x, top, x + 17, floor), _RIGHT if right else _WRONG)
        draw.text((x + 9, top - 3), str(count), INK, _font(10), "ms")
    draw.line((left, floor, left + _BINS * step, floor), INK)
    for index in range(0, _BINS + 1, 2):
        draw.text((left + index * step, floor + 8), f"{index / _BINS:.1f}", INK, _font(13), "mt")
    return image


def _canvas(width: int, height: int, title: str) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGB", (width, height), "white")
    draw = ImageDraw.Draw(image)
    draw.text((12, 8), title, INK, _font(16))
    return image, draw


@cache
def _font(size: int) -> Any:
    return ImageFont.load_default(size)
