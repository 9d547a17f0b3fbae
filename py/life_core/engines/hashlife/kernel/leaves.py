"""What the module needs of a rule: the only code that looks inside a leaf."""

from typing import Protocol

from life_core.engines.hashlife.kernel.layout import Node


class Leaves(Protocol):
    """It is a constant of the module, so its methods run at compile time."""

    @property
    def level(self) -> int: ...

    @property
    def depth(self) -> int:
        """The number of planes in a tile."""

    @property
    def fuel(self) -> int:
        """What `stepped` uses."""

    @property
    def memory(self) -> tuple[bytes, int]:
        """What it needs at LEAVES_OWN: some data, and the size with the zeros after that."""

    def stepped(self, nw: Node, ne: Node, sw: Node, se: Node, generations: int) -> Node:
        """Returns the leaf in the middle of four, at most half a leaf's side of generations on."""

    def read_tile(self, address: int) -> Node: ...

    def write_tile(self, node: Node, address: int) -> int:
        """Returns the number of bits that are set."""
