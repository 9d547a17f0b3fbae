"""What HashLife needs of the place that holds its nodes."""

from enum import Enum
from typing import Protocol

from life_core._errors import LimitError
from life_core.engines.work import Task
from life_core.space import StateMap


class Outcome(Enum):
    DONE = "done"
    #: Done, but memory had to be collected on the way.
    TIGHT = "tight"
    #: Given up for lack of memory; the pattern is as it was. Never said of a single generation.
    TOO_LONG = "too long"


class Store(Protocol):
    """Holds one pattern on the endless plane, and a cache of futures."""

    @property
    def size(self) -> int:
        """The bytes in use."""

    @property
    def is_empty(self) -> bool: ...

    def load(self, states: StateMap) -> Task[None]: ...

    def jump(self, generations: int) -> Task[Outcome]:
        """Advances the pattern by a power of two of generations."""

    def states(self) -> Task[StateMap]: ...


def level_for_jump(level: int, generations: int) -> int:
    """Returns the level of a root whose center holds a pattern and all that it can reach."""
    return max(level + 2, generations.bit_length() + 2)


def outgrown(memory: int) -> LimitError:
    return LimitError(f"The pattern has outgrown the memory budget of {memory / 2**20:,.0f} MB.")
