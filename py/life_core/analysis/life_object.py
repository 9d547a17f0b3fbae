"""An object on a board, and where it is in any generation."""

from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property

from life_core.analysis.collisions import box_of
from life_core.analysis.naming import some
from life_core.analysis.output import Emission
from life_core.analysis.shapes import Shape, shifted
from life_core.geometry import Bounds, Cell, around
from life_core.text import heading_text, speed_text


@dataclass(frozen=True)
class LifeObject:
    """A still life, oscillator, spaceship or gun, as it would go on if it were left alone."""

    #: Its cells in each generation of one period, from `generation` on. A gun's lack its ships.
    phases: tuple[Shape, ...]
    #: (rows, columns) in one period.
    travel: Cell = (0, 0)
    name: str | None = None
    emits: tuple[Emission, ...] = ()
    generation: int = 0

    @property
    def period(self) -> int:
        return len(self.phases)

    @property
    def moves(self) -> bool:
        return any(self.travel)

    @property
    def kind(self) -> str:
        if self.emits or self.moves:
            return "gun" if self.emits else "spaceship"
        return "oscillator" if self.period > 1 else "still life"

    @property
    def label(self) -> str:
        """Its name, or else what it is."""
        measure = f"period {self.period}" if self.period > 1 else f"{len(self.phases[0])} cells"
        return self.name or f"{self.kind} of {measure}"

    @property
    def heading(self) -> str:
        """A phrase to follow its name, with a space in front. Empty if it stays in place."""
        return f" heading {heading_text(self.travel)}" if self.moves else ""

    @property
    def description(self) -> str:
        """Says what it is and does, as in 'a blinker, an oscillator of period 2'."""
        subject = some(1, self.label)
        if self.moves:
            return f"{subject}{self.heading} at {speed_text(self.travel, self.period)}"
        if self.emits or not self.name:
            return subject
        period = f" of period {self.period}" if self.period > 1 else ""
        return f"{subject}, {some(1, self.kind)}{period}"

    def at(self, generation: int) -> Shape:
        laps, phase = divmod(generation - self.generation, self.period)
        down, across = (laps * each for each in self.travel)
        return shifted(self.phases[phase], down, across) if down or across else self.phases[phase]

    def is_whole(self, live: Container[Cell], generation: int) -> bool:
        """Whether all its cells are alive in that generation, and no other one touches them."""
        cells = self.at(generation)
        touching = {near for cell in cells for near in around(cell)} - cells
        return all(cell in live for cell in cells) and not any(cell in live for cell in touching)

    def box_at(self, generation: int) -> Bounds:
        laps, phase = divmod(generation - self.generation, self.period)
        return self._boxes[phase].moved(laps * self.travel[0], laps * self.travel[1])

    @cached_property
    def _boxes(self) -> list[Bounds]:
        return [box_of(cells) for cells in self.phases]

    def placed(self, origin: Cell, generation: int) -> "LifeObject":
        """Returns a copy whose (0, 0) lies at `origin` in that generation."""
        phases = tuple(shifted(cells, *origin) for cells in self.phases)
        return LifeObject(phases, self.travel, self.name, self.emits, generation)
