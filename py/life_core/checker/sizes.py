"""Finds the one size of board that a program was written for, if there is one."""

import random
from collections.abc import Sequence, Set

from life_core.checker.boards import box_of, random_board
from life_core.checker.running import Program, Trial

_SIDES = range(3, 101)
_MOST_NUMBERS = 12
_DENSITIES = (0.4, 0.25, 0.5, 0.6, 0.75, 1)
# Over all tries, to stay well within the page's time limit.
_MOST_CELLS = 20_000


def assumed_size(
    program: Program, trials: Sequence[Trial], numbers: Set[int]
) -> tuple[int, int] | None:
    """A size at which it is right, and past which it is wrong. Its own numbers suggest sizes."""
    failed = {box_of(trial.board)[2:] for trial in trials if not trial.passed}
    if not any(height == width for height, width in failed):
        return None
    sides = sorted((number for number in numbers if number in _SIDES), reverse=True)[:_MOST_NUMBERS]
    # A program may name its last row, and not the number of rows.
    sizes = {(side + 1, side + 1) for side in sides} | {(a, b) for a in sides for b in sides}
    chance, cells_left = random.Random(1), _MOST_CELLS

    def passes(size: tuple[int, int], density: float) -> bool:
        nonlocal cells_left
        trial = program.attempt(random_board(size, density, chance))
        cells_left -= 0 if trial.problem else size[0] * size[1]
        return trial.passed

    for size in sorted(sizes - failed, key=lambda size: (size[0] != size[1], size[0] * size[1])):
        densities = _DENSITIES if size[0] * size[1] < 1000 else _DENSITIES[:1]
        # A slip that only larger boards can show is no assumption about the size.
        stands_out = min(size) > 3 or (2, 2) in failed
        if stands_out and cells_left > 0 and all(passes(size, each) for each in densities):
            larger = size[0] + 1, size[1] + 1
            if sum(passes(larger, each) for each in densities) <= len(densities) // 3:
                return size
    return None
