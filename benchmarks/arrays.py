"""Converting a 4096 x 4096 array to a pattern and back, beside one step of Life in plain NumPy."""

import sys
from timeit import repeat

import numpy

import life_inspector as life


def main() -> None:
    array = numpy.random.default_rng(1).integers(0, 2, (4096, 4096), dtype=numpy.uint8)
    pattern = life.load(array)
    if not numpy.array_equal(numpy.asarray(pattern), array):
        sys.exit("the array did not come back")

    def count_neighbors() -> object:
        return sum(numpy.roll(array, (r, c), (0, 1)) for r in (-1, 0, 1) for c in (-1, 0, 1))

    jobs = {
        "Counting neighbors with `numpy.roll`": count_neighbors,
        "`life.load(array)`": lambda: life.load(array),
        "`numpy.asarray(pattern)`": lambda: numpy.asarray(pattern),
    }
    times = {name: min(repeat(job, number=1, repeat=5)) for name, job in jobs.items()}
    print("| Job | Seconds | Times the first |\n|---|---|---|")
    for name, seconds in times.items():
        print(f"| {name} | {seconds:.3f} | {seconds / next(iter(times.values())):.1f} x |")


if __name__ == "__main__":
    main()
