"""Decodes a normalized RLE body, which holds only digits, b, o and $.

A Python loop over runs would take ten times as long as the rest of the reader. So a whole stretch
of a row is converted to bits at once: each count is expanded to one 'x' for every cell after the
first, and an integer addition carries each 'o' up through the x's before it.
"""

import re

from life_core._errors import LimitError, PatternError
from life_core.formats.source import check_population
from life_core.geometry import Cell
from life_core.limits import MAX_DIGITS, MAX_LISTED_CELLS
from life_core.space import Builder, CellSet, tiles

_STRETCH = re.compile(rb"([0-9bo]{0,65535}[bo])|([0-9]*)\$")
# Longer runs are not expanded, because a gap may be trillions of cells.
_LONGEST_SPELLED = 99
_COUNTS = [(b"%d" % count, b"x" * (count - 1)) for count in range(9, 0, -1)]
_DIGIT = ord("#")
_DIGITS_ALIKE = bytes.maketrans(b"0123456789", b"#" * 10)
_REPEATS, _LIVE = bytes.maketrans(b"xob", b"100"), bytes.maketrans(b"xob", b"010")
# Without long runs, a body this short cannot pass the limit.
_HARMLESS_LENGTH = 2 * MAX_LISTED_CELLS // 9


def refuse_if_crowded(body: str) -> None:
    """Raises an error if the body has too many live cells. It only scans, and builds nothing."""
    total = body.count("o") + sum((digit - 1) * body.count(f"{digit}o") for digit in range(10))
    # That counted only the last digit of each count. Read the other digits backward.
    for run in re.finditer(r"o[0-9]([0-9]+)", body[::-1]):
        total += 10 * int(run[1][:MAX_DIGITS][::-1])
        check_population(total)
    check_population(total)


def decode(body: str, top_left: Cell, line: int) -> tuple[CellSet, int]:
    """Returns the cells, and the last row reached, counted from the top."""
    runs = body.encode().rstrip(b"0123456789")
    digits = runs.translate(_DIGITS_ALIKE)
    if b"#" * (MAX_DIGITS + 1) in digits:
        raise LimitError(f"A run count has more than {MAX_DIGITS:,} digits.", line)
    if len(runs) > _HARMLESS_LENGTH:
        refuse_if_crowded(body)
    rows = _Rows(top_left, line)
    for found in _STRETCH.finditer(runs):
        if found[1] is None:
            rows.end(found[2])
        else:
            rows.add(found[1], digits[found.start() : found.end()])
    return rows.builder.finish(), rows.row - top_left[0]


class _Rows:
    def __init__(self, top_left: Cell, line: int) -> None:
        self.builder = Builder()
        self.row, self._left = top_left
        self._column, self._line, self._population = self._left, line, 0

    def end(self, count: bytes) -> None:
        self.row, self._column = self.row + self._count(count or b"1"), self._left

    def add(self, runs: bytes, digits: bytes) -> None:
        """Adds a row. Counts of several digits are rare, so they are handled separately."""
        pieces, at = [], 0
        while (start := digits.find(b"##", at)) >= 0:
            pieces.append(runs[at:start])
            at = start + 2
            while digits[at] == _DIGIT:
                at += 1
            count = self._count(runs[start:at])
            if count <= _LONGEST_SPELLED:
                pieces.append(b"x" * (count - 1))
                continue
            self._add_short(b"".join(pieces))
            alive, pieces, at = runs.startswith(b"o", at), [], at + 1
            check_population(self._population + count * alive)
            self._put((1 << count) - 1 if alive else 0, count)
        self._add_short(b"".join([*pieces, runs[at:]]))

    def _add_short(self, runs: bytes) -> None:
        if not runs:
            return
        for digit, repeats in _COUNTS:
            runs = runs.replace(digit, repeats)
        if b"0" in runs:
            self._count(b"0")
        repeats_at, live = int(runs.translate(_REPEATS), 2), int(runs.translate(_LIVE), 2)
        live |= repeats_at & ~(repeats_at + (live << 1))
        # The first cell is the highest bit so far, and has to be the lowest.
        size = -(-len(runs) // 8)
        mirrored = (live << -len(runs) % 8).to_bytes(size).translate(tiles.REVERSED)
        self._put(int.from_bytes(mirrored, "little"), len(runs))

    def _put(self, bits: int, length: int) -> None:
        if bits:
            self._population += bits.bit_count()
            check_population(self._population)
            self.builder.add_bits(self.row, self._column, bits)
        self._column += length

    def _count(self, digits: bytes) -> int:
        if count := int(digits):
            return count
        raise PatternError("The pattern that starts here has a run of length 0.", self._line)
