"""The population over time, for the plot."""

from typing import NamedTuple

_MOST_SAMPLES = 400


class PopulationHistory(NamedTuple):
    """(generation, population) for the generations that were shown, thinned when it grows long."""

    samples: tuple[tuple[int, int], ...] = ()

    def with_sample(self, generation: int, population: int) -> "PopulationHistory":
        samples = self.samples
        if samples and samples[-1][0] >= generation:
            samples = tuple(sample for sample in samples if sample[0] < generation)
        if len(samples) >= _MOST_SAMPLES:
            # Thin evenly by generation, so that early generations keep their share of samples.
            first, span = samples[0][0], generation - samples[0][0]
            slots = {(each[0] - first) * _MOST_SAMPLES // 2 // span: each for each in samples[::-1]}
            samples = tuple(slots.values())[::-1]
        return PopulationHistory((*samples, (generation, population)))

    def points(self, width: int, height: int) -> str:
        """Returns the points of an SVG polyline, with zero at the bottom."""
        if not self.samples:
            return ""
        first, last = self.samples[0][0], self.samples[-1][0]
        peak = max(1, *(population for _, population in self.samples))
        points = [
            (
                (generation - first) * width // (last - first or 1),
                height - population * height // peak,
            )
            for generation, population in self.samples
        ]
        return " ".join(f"{x},{y}" for x, y in [*points, (width, points[-1][1])])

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
