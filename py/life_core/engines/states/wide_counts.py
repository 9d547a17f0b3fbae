"""Steps Larger than Life, at a cost for each cell that hardly depends on the range.

Along each row, live cells are added up from the left. The count in a neighborhood is then the sum
of those totals along its right edge, less the sum along its left. The totals are added up again
down the columns and diagonals, so that a straight stretch of an edge takes just two numbers.
Only the last rows of sums are kept, in rings.
"""

from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from life_core.engines.states.frame_kernel import TABLES, Job
from life_core.families import LargerThanLife
from life_core.wasm import Bytes, Struct, Vectors, Words, clear, compiled

# Ring 0 has the rows' totals. The others add those up along a line that moves so far in each row.
_SLOPES = {1: 0, 2: 1, 3: -1}
_RINGS = 4
# Words on both sides of a ring's row, for the vectors that overshoot.
_MARGIN = 8
_CHANGES_SIZE, _TERM_SIZE = 256 * 4, 12

#: A ring, and a row and a column from the cell.
_Point = tuple[int, int, int]


class _Term(Struct):
    ring: int
    down: int
    across: int


class WideStepper(NamedTuple):
    #: The next states; the pairs of terms to add and subtract; and what each count allows.
    data: bytes
    size: int
    nanoseconds: int
    reach: int
    rings: tuple[int, ...]
    #: The address after the terms.
    allowed: int

    def scratch_size(self, stride: int) -> int:
        return (_RINGS * (2 * self.reach + 2) + 1) * 4 * (stride + 2 * _MARGIN)

    def step(self, job: Job, source: int, target: int) -> None:
        _step_row(job, source, target, self)

    def sums(self, job: Job, ring: int, row: int) -> int:
        """Returns the address of column 0 in a ring's row. The counts lie before all rings."""
        slot = 1 + ring * (2 * self.reach + 2) + row % (2 * self.reach + 2)
        return job.scratch + 4 * (slot * (job.stride + 2 * _MARGIN) + _MARGIN)

    def accumulate(self, job: Job, row: int, first: int, length: int) -> None:
        for ring in self.rings:
            above = self.sums(job, ring, row - 1) + 4 * (first - _SLOPES[ring])
            totals, sums = (self.sums(job, each, row) + 4 * first for each in (0, ring))
            _add(Vectors(sums), Vectors(above), Vectors(totals), length)


@lru_cache(maxsize=4)
def wide_stepper(rule: LargerThanLife) -> WideStepper:
    shape = rule.neighborhood
    right = list(_edge_terms([(down, last) for down, _, last in shape.spans]))
    left = list(_edge_terms([(down, first - 1) for down, first, _ in shape.spans]))
    added = [point for point, sign in right if sign > 0] + [p for p, sign in left if sign < 0]
    taken = [point for point, sign in right if sign < 0] + [p for p, sign in left if sign > 0]
    terms = array("i", [n for pair in zip(added, taken, strict=True) for p in pair for n in p])
    # A count includes a live cell itself. Bit 0 allows birth, and bit 1 survival.
    allowed = bytearray(shape.size + 3)
    for first, last in rule.birth:
        allowed[first : last + 1] = b"\1" * (last + 1 - first)
    for first, last in rule.survival:
        stretch = slice(first + (not rule.counts_itself), last + 1 + (not rule.counts_itself))
        allowed[stretch] = allowed[stretch].translate(bytes([2, 3]).ljust(256))
    changes = bytes(
        1 if state < 2 and bits >> state & 1 else rule.aged(state)
        for state in range(256)
        for bits in range(4)
    )
    head, rings = changes + terms.tobytes(), tuple(sorted({ring for ring, _, _ in added} - {0}))
    data = head + allowed
    return WideStepper(data, len(data), 3 + len(added) // 6, shape.reach, rings, TABLES + len(head))


def _edge_terms(edge: Sequence[tuple[int, int]]) -> Iterator[tuple[_Point, int]]:
    """Yields points with signs, whose sums make up the totals at the (row, column) of an edge."""

    def length(start: int, slope: int) -> int:
        (_, column), end = edge[start], start
        while end < len(edge) and edge[end][1] == column + slope * (end - start):
            end += 1
        return end - start

    start = 0
    while start < len(edge):
        longest, ring = max((length(start, slope), ring) for ring, slope in _SLOPES.items())
        down, across = edge[start]
        if longest < 3:
            longest = 1
            yield (0, down, across), 1
        else:
            yield (ring, *edge[start + longest - 1]), 1
            yield (ring, down - 1, across - _SLOPES[ring]), -1
        start += longest


@compiled
def _step_row(job: Job, source: int, target: int, rule: WideStepper) -> None:
    row, length, counts = job.row, job.right - job.left, job.scratch
    job.progress = max(job.progress, row - rule.reach)
    while job.progress <= row + rule.reach:
        _sum_row(job, job.progress, rule)
        job.progress += 1
    clear(counts, 4 * length + 16)
    for pair in range(TABLES + _CHANGES_SIZE, rule.allowed, 2 * _TERM_SIZE):
        added, taken = (
            _sums_at(job, _Term(pair), rule),
            _sums_at(job, _Term(pair + _TERM_SIZE), rule),
        )
        for at in range(0, 4 * length, 16):
            change = Vectors(added + at)[0] - Vectors(taken + at)[0]
            Vectors(counts + at)[0] = Vectors(counts + at)[0] + change
    for index in range(length):
        allows = Bytes(Words(counts)[index])[rule.allowed]
        Bytes(target)[index] = Bytes(Bytes(source)[index] << 2 | allows)[TABLES]


def _sums_at(job: Job, term: _Term, rule: WideStepper) -> int:
    return rule.sums(job, term.ring, job.row + term.down) + 4 * (job.left + term.across)


@compiled
def _sum_row(job: Job, row: int, rule: WideStepper) -> None:
    first, end = job.left - rule.reach - 1, job.right + rule.reach
    cells, totals, total = Bytes(job.source + row * job.stride), Words(rule.sums(job, 0, row)), 0
    for column in range(first, end):
        total += cells[column] == 1
        totals[column] = total
    rule.accumulate(job, row, first, end - first)


@compiled
def _add(sums: Vectors, first: Vectors, second: Vectors, length: int) -> None:
    for index in range(length + 3 >> 2):
        sums[index] = first[index] + second[index]
