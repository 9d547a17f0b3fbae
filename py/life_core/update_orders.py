"""Ways to take one step on a finite board: the right one, and those that people slip into."""

from collections.abc import Callable, Container, Iterator, Set
from typing import Literal, NamedTuple

from life_core.geometry import COMPASS, Bounds, Cell
from life_core.rules import LIFE, Rule

Order = Literal["at once", "forward", "backward", "by columns"]
Edges = Literal["dead", "negative", "torus", "repeated", "first unseen", "last unseen"]

#: Arrangements: which of the eight neighbors get looked at.
ALL_EIGHT, STRAIGHT, DIAGONAL, UP_AND_LEFT = 0b11111111, 0b01010101, 0b10101010, 0b11000001

# The row or column that is read for an index, on a side of some length. Outside means dead.
_READ: dict[Edges, Callable[[int, int], int]] = {
    "dead": lambda index, _: index,
    "negative": lambda index, length: index + length if index < 0 else index,
    "torus": lambda index, length: index % length,
    "repeated": lambda index, length: min(max(index, 0), length - 1),
    "first unseen": lambda index, _: index or -1,
    "last unseen": lambda index, length: -1 if index == length - 1 else index,
}


class CellUpdate(NamedTuple):
    """One cell's turn."""

    cell: Cell
    before: bool
    live_neighbors: tuple[Cell, ...]
    after: bool


class UpdateMethod(NamedTuple):
    """The default is Life, done right. A board has (0, 0) at its top left."""

    rule: Rule = LIFE
    order: Order = "at once"
    edges: Edges = "dead"
    looks: int = ALL_EIGHT

    def turns(self, board: Bounds) -> list[Cell]:
        if self.order == "by columns":
            return sorted(board.cells(), key=lambda cell: cell[::-1])
        return sorted(board.cells(), reverse=self.order == "backward")

    def seen(self, cell: Cell, live: Container[Cell], board: Bounds) -> dict[int, Cell]:
        """The live cells that get counted, by their bit in the arrangement."""
        read = _READ[self.edges]
        positions = (
            (bit, (read(cell[0] + down, board.height), read(cell[1] + across, board.width)))
            for bit, (down, across) in enumerate(COMPASS)
            if self.looks >> bit & 1
        )
        return {bit: position for bit, position in positions if position in live}

    def visits(self, live: Set[Cell], board: Bounds) -> Iterator[CellUpdate]:
        read = set(live)
        for cell in self.turns(board):
            seen = self.seen(cell, read, board)
            after = self.rule.next_state(cell in live, sum(1 << bit for bit in seen))
            yield CellUpdate(cell, cell in live, tuple(sorted(seen.values())), after)
            if self.order != "at once":
                (read.add if after else read.discard)(cell)

    def step(self, live: Set[Cell], board: Bounds) -> frozenset[Cell]:
        return frozenset(visit.cell for visit in self.visits(live, board) if visit.after)
