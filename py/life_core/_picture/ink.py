"""Tells a drawing, a logo or text from a photo. Its lines should live, and its paper should not."""

from itertools import pairwise

from life_core._picture.light import Histogram, mapped, stretched
from life_core._picture.photo import Rows, Scaler, transposed

_PAPER = 224
# Doubled, since a line thinner than a cell is only gray.
_INK = [min(2 * max(_PAPER + 8 - value, 0), 255) for value in range(256)]
_PATCHES_ACROSS = 20


def as_ink(rows: Rows) -> Rows | None:
    """How dark each place is against its paper; None if this is no ink on paper."""
    clean = stretched(rows)
    if not _is_mostly_paper(clean):
        evened = _evenly_lit(rows)
        if evened is None or not _is_mostly_paper(clean := stretched(evened), 0.62):
            return None
    return mapped(clean, _INK)


def _is_mostly_paper(rows: Rows, least: float = 0.72) -> bool:
    histogram = Histogram.of(rows)
    paper, two_tone = histogram.share(_PAPER, 255), histogram.share(48, _PAPER) < 0.1
    return histogram.share(0, 128) > 0 and paper > (0.5 if two_tone else least)


def _evenly_lit(rows: Rows) -> Rows | None:
    """A photographed page without its shadows. None unless light paper shows everywhere."""
    height, width = len(rows), len(rows[0])
    side = max(width // _PATCHES_ACROSS, 8)
    paper = [
        [max(max(row[x : x + side]) for row in rows[y : y + side]) for x in range(0, width, side)]
        for y in range(0, height, side)
    ]
    steps = [abs(a - b) for line in (*paper, *transposed(paper)) for a, b in pairwise(line)]
    if min(map(min, paper)) < 80 or max(map(max, paper)) < 150 or max(steps, default=0) > 45:
        return None
    across, down = Scaler(len(paper[0]), width), Scaler(len(paper), height)
    lighting = transposed(map(down, transposed(map(across, paper))))
    evened = [
        [min(270 * value // light, 255) for value, light in zip(row, lights, strict=True)]
        for row, lights in zip(rows, lighting, strict=True)
    ]
    # A pale photo has no dark strokes.
    return evened if Histogram.of(evened).share(0, 180) > 0.005 else None
