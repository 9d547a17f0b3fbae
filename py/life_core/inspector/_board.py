"""The 5 x 5 board, its presets, and the whole future of a seed."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from types import MappingProxyType

from life_core._cells import Bounds, Cell
from life_core._rules.rule import Rule
from life_core._rules.transition import Transition

RULE = Rule.parse("B3/S23:P5,5")
BOARD = Bounds(0, 0, RULE.grid.height, RULE.grid.width)


@dataclass(frozen=True)
class Preset:
    cells: frozenset[Cell]
    #: The question about the rule that this pattern answers.
    question: str


PRESETS: Mapping[str, Preset] = MappingProxyType(
    {
        "Blinker": Preset(
            frozenset({(2, 1), (2, 2), (2, 3)}), "Can births and deaths happen in one step?"
        ),
        "Block": Preset(
            frozenset({(1, 1), (1, 2), (2, 1), (2, 2)}), "What keeps a pattern from changing?"
        ),
        "Isolated corner": Preset(frozenset({(0, 0)}), "Can a cell live alone at the edge?"),
    }
)


@dataclass(frozen=True)
class Orbit:
    """Every board that a seed leads to. A finite board must come back to an earlier one."""

    boards: tuple[frozenset[Cell], ...]
    #: The generation that the last board leads back to.
    cycle_start: int

    @property
    def period(self) -> int:
        return len(self.boards) - self.cycle_start

    def board(self, generation: int) -> frozenset[Cell]:
        if generation < self.cycle_start:
            return self.boards[generation]
        return self.boards[self.cycle_start + (generation - self.cycle_start) % self.period]


@lru_cache(maxsize=16)
def orbit_of(seed: frozenset[Cell]) -> Orbit:
    first_seen: dict[frozenset[Cell], int] = {}
    board = seed
    while board not in first_seen:
        first_seen[board] = len(first_seen)
        board = Transition.of(board, RULE, BOARD).result
    return Orbit(tuple(first_seen), first_seen[board])
