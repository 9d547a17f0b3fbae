"""What an animation shows."""

from dataclasses import dataclass, replace
from math import lcm

from life_core._errors import LifeError, LimitError
from life_core.counts import abbreviated
from life_core.geometry import Bounds, Cell
from life_core.render import LEGENDS, Coloring
from life_core.text import listed, quoted

MOST_FRAMES = 1000

# A GIF counts in hundredths of a second, and browsers slow down a frame that is shorter than two.
_FASTEST = 50
_LONGEST_ENVELOPE = 20_000


@dataclass(frozen=True)
class Clip:
    """The generations `first`, `first + every` and so on, and at the end `last`."""

    first: int
    last: int
    every: int = 1
    per_second: float = 10
    coloring: Coloring = "plain"
    #: Where the frame is in the first generation. None stands for all that the frames hold.
    area: Bounds | None = None
    #: The frame moves this far in each `period`, so that it follows a ship.
    travel: Cell = (0, 0)
    period: int = 1
    #: From this generation on, the frame was seen to repeat with the period. None if it was not.
    repeats_from: int | None = None

    def __post_init__(self) -> None:
        if self.last < self.first:
            raise LifeError("The last generation of an animation cannot come before the first.")
        if self.every < 1:
            raise LifeError("The step from frame to frame must be 1 or more.")
        if not 1 <= self.per_second <= _FASTEST:
            raise LifeError(f"A GIF can show from 1 to {_FASTEST} frames a second.")
        if self.coloring not in LEGENDS:
            known = listed(list(LEGENDS))
            raise LifeError(f"{quoted(str(self.coloring))} is no coloring; there are {known}.")
        if self.area and min(self.area[2:]) < 1:
            raise LifeError("The area must be at least one cell wide and high.")
        if self.frame_count > MOST_FRAMES:
            raise LimitError(
                f"That is {abbreviated(self.frame_count)} frames, and an animation can have "
                f"{MOST_FRAMES:,}. Take a larger step, or fewer generations."
            )
        if self.coloring == "envelope" and self.last - self.first > _LONGEST_ENVELOPE:
            raise LimitError(f"The envelope can be drawn for {_LONGEST_ENVELOPE:,} generations.")

    @property
    def frame_count(self) -> int:
        return 1 - (self.first - self.last) // self.every

    @property
    def generations(self) -> list[int]:
        return [*range(self.first, self.last, self.every), self.last]

    @property
    def is_loop(self) -> bool:
        """Whether the first frame follows from the last as any other does from the one before."""
        length = self.last - self.first + self.every
        is_steady = self.repeats_from is not None and self.first >= self.repeats_from
        return is_steady and length % self.every == length % self.period == 0

    def with_step(self, every: int) -> "Clip":
        """A loop stays one, if need be over several periods."""
        last = (
            self.first + lcm(self.period, every) - every
            if self.is_loop and every > 0
            else self.last
        )
        return replace(self, last=last, every=every)

    @property
    def delay_ms(self) -> int:
        return 10 * round(100 / self.per_second)

    def shift_at(self, generation: int) -> Cell:
        down, across = ((generation - self.first) * each // self.period for each in self.travel)
        return down, across
