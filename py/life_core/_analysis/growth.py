"""Steady growth, as of guns and puffers. It is observed, and never proved."""

from life_core._analysis import Work
from life_core._analysis.fleets import Runner
from life_core._analysis.sorting import MOST_CELLS, STRIDE, ShipSorter
from life_core._cells import Cell
from life_core._space.cell_set import CellSet

_SAMPLES = 32


def steady_gain(
    runner: Runner, cells: CellSet, populations: list[int], reach: int
) -> Work[tuple[int, int, int] | None]:
    """(period, gain, generations checked), if what `populations` suggest holds `reach` later."""
    for period in range(1, len(populations) - _SAMPLES):
        gain = populations[period] - populations[0]
        pairs = zip(populations, populations[period:], strict=False)
        if gain > 0 and all(after - before == gain for before, after in pairs):
            later, laps = cells, 0
            for more in (1, 1, 3, max(1, reach // period)):
                later, laps = (yield from runner.later(later, more * period)), laps + more
                if later.population != cells.population + laps * gain:
                    break
            else:
                return period, gain, laps * period
    return None


def mechanism(
    runner: Runner, sorter: ShipSorter, cells: CellSet, period: int, gain: int
) -> Work[tuple[int, int, Cell | None]]:
    """(period, gain, travel) of the gun or puffer itself, or else the population's as given.

    They can differ. A switch engine is its own mirror image after half its period, and one stray
    pulsar triples the period of the count.
    """
    if cells.population > MOST_CELLS:
        return period, gain, None

    def workings(time: int) -> Work[tuple[CellSet, CellSet]]:
        """Without ships, which leaves a gun; and also without ash, which leaves a puffer."""
        now = yield from runner.later(cells, time)
        later = yield from runner.later(now, STRIDE)
        ships = yield from sorter.ships(now, later)
        rest = now - {cell for group in ships.values() for ship in group for cell in ship}
        return rest, rest - later

    first = yield from workings(0)
    ratios = ((times, parts) for times in (1, 2, 3, 4) for parts in (1, 3, 5, 15))
    whole = {
        (period * times // parts, gain * times // parts)
        for times, parts in ratios
        if period * times % parts == gain * times % parts == 0
    }
    for own_period, own_gain in sorted(whole):
        for before, after in zip(first, (yield from workings(own_period)), strict=True):
            if before and (travel := runner.travel(before, after)) is not None:
                return own_period, own_gain, travel
    return period, gain, None
