"""Normalizes a picture's brightness range, and raises its local contrast."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, chain
from typing import NamedTuple

from life_core.picture.photo import Rows, transposed

# A narrower range than this is noise, and is not stretched any further.
_LEAST_RANGE = 24


def blurred(rows: Sequence[Sequence[int]], radius: int) -> Rows:
    """Applies a box blur."""
    side = 2 * radius + 1

    def along(line: Sequence[int]) -> list[int]:
        sums = [0, *accumulate(chain([line[0]] * radius, line, [line[-1]] * radius))]
        return [(b - a + radius) // side for a, b in zip(sums, sums[side:], strict=False)]

    return transposed(map(along, transposed(map(along, rows))))


def mapped(rows: Rows, table: Sequence[int]) -> Rows:
    return [[table[value] for value in row] for row in rows]


class Histogram(NamedTuple):
    counts: list[int]

    @staticmethod
    def of(rows: Rows) -> "Histogram":
        found = Counter(chain.from_iterable(rows))
        return Histogram([found[value] for value in range(256)])

    def level(self, share: float) -> int:
        """Returns the brightness at a percentile of the picture."""
        goal = share * sum(self.counts)
        return next(value for value, seen in enumerate(accumulate(self.counts)) if seen >= goal)

    def share(self, darkest: int, brightest: int) -> float:
        return sum(self.counts[darkest : brightest + 1]) / sum(self.counts)


def stretched(rows: Rows) -> Rows:
    """Stretches the range to run from black to white, ignoring a few outliers."""
    histogram = Histogram.of(rows)
    low, high = histogram.level(0.004), histogram.level(0.996)
    if high - low < _LEAST_RANGE:
        low, high = histogram.level(1e-9), histogram.level(1)
    spare = max(_LEAST_RANGE - (high - low), 0)
    low, span = low - spare * low // 255, high - low + spare
    return mapped(rows, [min(max((value - low) * 255 // span, 0), 255) for value in range(256)])


def equalized(rows: Rows) -> Rows:
    """Applies partial histogram equalization, which shows more in dark and pale photos."""
    counts = Histogram.of(rows).counts
    # A plain background must not use up the range.
    most = 3 * sum(counts) // 256 + 1
    spread = list(accumulate(min(count, most) for count in counts))
    span = max(spread[-1] - spread[0], 1)
    even = ((seen - spread[0]) * 255 // span for seen in spread)
    return mapped(rows, [(2 * value + level) // 3 for value, level in enumerate(even)])


def sharpened(rows: Rows, radius: int, percent: int) -> Rows:
    return [
        [
            0 if (new := value + (value - mean) * percent // 100) < 0 else 255 if new > 255 else new
            for value, mean in zip(row, means, strict=True)
        ]
        for row, means in zip(rows, blurred(rows, radius), strict=True)
    ]
