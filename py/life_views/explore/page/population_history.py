"""The population over time, for the time slider's track."""

from bisect import bisect_left
from typing import NamedTuple

_MOST_SAMPLES = 400


class PopulationHistory(NamedTuple):
    """(generation, population) for the generations that were shown, thinned when it grows long."""

    samples: tuple[tuple[int, int], ...] = ()

    def before(self, generation: int) -> "PopulationHistory":
        return PopulationHistory(self.samples[: bisect_left(self.samples, (generation,))])

    def with_sample(self, generation: int, population: int) -> "PopulationHistory":
        samples = self.samples
        at = bisect_left(samples, (generation,))
        if samples[at : at + 1] == ((generation, population),):
            return self
        samples = (*samples[:at], (generation, population), *samples[at:])
        if len(samples) > _MOST_SAMPLES:
            # Thin evenly by generation, so that early generations keep their share of samples.
            first, span = samples[0][0], samples[-1][0] - samples[0][0]
            slots = {(each[0] - first) * _MOST_SAMPLES // 2 // span: each for each in samples[::-1]}
            samples = tuple(slots.values())[::-1]
        return PopulationHistory(samples)

    def area(self, first: int, width: int, height: int) -> str:
        """Returns the points of an SVG polygon for the samples from a generation on."""
        samples = self.samples[bisect_left(self.samples, (first,)) :]
        if not samples:
            return ""
        span, peak = samples[-1][0] - first or 1, max(1, *(count for _, count in samples))
        points = [
            ((generation - first) * width // span, height - population * height // peak)
            for generation, population in samples
        ]
        corners = [(0, height), (0, points[0][1]), *points, (width, points[-1][1]), (width, height)]
        return " ".join(f"{x},{y}" for x, y in corners)

    @property
    def summary(self) -> str:
        if not self.samples:
            return ""
        populations = [population for _, population in self.samples]
        return (
            f"Population from generation {self.samples[0][0]:,} to {self.samples[-1][0]:,}: "
            f"lowest sample {min(populations):,}, highest {max(populations):,}."
        )

    @property
    def table(self) -> str:
        rows = (f"{generation},{population}" for generation, population in self.samples)
        return "\n".join(["generation,population", *rows])
