"""How effort is measured, and how long work is cut into slices.

The core has no clock, so effort is counted in *work*: nominal microseconds, estimated from what
was computed. Work sizes the slices and picks the engine. It never changes a result.
"""

from collections.abc import Generator
from typing import TypeVar

from life_core.space import StateMap

T = TypeVar("T")

SLICE_WORK = 20_000

#: Yields the work of each short piece, and then returns a result. It may be dropped at any yield.
Task = Generator[float, None, T]
#: A task that returns some later cells, and how many generations later they are.
Advance = Task[tuple[StateMap, int]]
