"""Runs Golly's patterns through bgolly and through life_core, and compares the cells.

bgolly's RLE has no position, and its Macrocell has. So shapes are compared through RLE, read
independently, and positions through Macrocell. Random soups then cover every kind of grid and
every Hensel letter, which Golly's own patterns do not.
"""

import argparse
import random
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import golly
from life_cli import wasmtime_host
from life_core import Bounds, LifeError, Pattern, Rule, Universe, read_pattern, write_pattern

FOLDERS = ("Life", "Life-Like", "Non-Totalistic", "HashLife")
ENDINGS = (".rle", ".lif", ".mc", ".rle.gz", ".mc.gz")
GRIDS = (
    "P22,17 P0,9 T22,17 T0,9 T9,0 T22+5,17 T22,17-3 K22*,17 K22,17* K22*+1,17 K21,18*+1 C22,17 S19"
)
LETTERS = ["", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz"]
MOST_CELLS_AS_RLE = 3_000_000


def compare(file: Path, generations: int, scratch: Path) -> str:
    """'agrees', 'refused: ...' or 'DIFFERS: ...'."""
    data = file.read_bytes()
    try:
        universe = Universe(read_pattern(data), wasm=wasmtime_host, memory=2**31)
    except LifeError as error:
        return f"refused: {error}"
    algorithm = "RuleLoader" if b"rule = LifeHistory" in data else "HashLife"
    for target in (0, generations):
        start = universe.generation if target == 0 else universe.generation + target
        universe.advance(target)
        ours = universe.snapshot().cells
        golly.run(file, start, algorithm, scratch / "out.mc")
        theirs = read_pattern((scratch / "out.mc").read_bytes())
        if (theirs.cells, theirs.rule) != (ours, universe.rule):
            return f"DIFFERS: cells or rule after {target}"
    if ours.population <= MOST_CELLS_AS_RLE:
        golly.run(file, start, algorithm, scratch / "out.rle")
        if golly.runs_in(scratch / "out.rle") != golly.from_top_left(list(ours.runs())):
            return f"DIFFERS: shape after {generations}"
    return "agrees"


def soups(scratch: Path) -> Iterator[tuple[str, Path]]:
    """Written by our own writers, so bgolly checks those too."""
    chance = random.Random(1)
    classes = [f"{n}{letter}" for n in range(1, 8) for letter in LETTERS[min(n, 8 - n)]]
    rules = [f"B3/S23:{grid}" for grid in GRIDS.split()] + [f"B3/S{name}" for name in classes]
    for number, text in enumerate(rules):
        rule = Rule.parse(text)
        area = rule.grid.extent(Bounds(-20, -30, 60, 60))
        pattern = Pattern((cell for cell in area.cells() if chance.random() < 0.5), rule)
        file = scratch / ("soup.mc" if number % 2 else "soup.rle")
        file.write_text(write_pattern(pattern, "macrocell" if number % 2 else "rle"))
        yield text, file


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--patterns", type=Path, default=golly.PATTERNS, help="Golly's folder")
    parser.add_argument("-n", type=int, default=256, help="generations to run (default 256)")
    options = parser.parse_args()
    golly.require()
    found = (file for name in FOLDERS for file in (options.patterns / name).rglob("*"))
    files = [(file.name, file) for file in sorted(found) if file.name.endswith(ENDINGS)]
    if not files:
        sys.exit(f"There are no patterns in {options.patterns}.")
    differences = 0
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        for title, cases, generations in (
            ("Golly's files", iter(files), options.n),
            ("Soups", soups(scratch), 5),
        ):
            tally: Counter[str] = Counter()
            for name, file in cases:
                verdict = compare(file, generations, scratch)
                tally[verdict.partition(":")[0]] += 1
                if verdict != "agrees":
                    print(f"{name}: {verdict}", flush=True)
            agree, differ, refused = (tally[key] for key in ("agrees", "DIFFERS", "refused"))
            print(f"{title}: {agree} agree, {differ} differ, {refused} refused")
            differences += differ
    return int(differences > 0)


if __name__ == "__main__":
    sys.exit(main())
