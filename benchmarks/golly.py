"""Runs Golly's `bgolly`, and reads what it writes without the readers that are being checked."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

PATTERNS = Path("/usr/share/golly/Patterns")

Run = tuple[int, int, int]


def require() -> None:
    if shutil.which("bgolly") is None:
        sys.exit("bgolly was not found. On Debian: sudo apt-get install golly")


def run(source: Path, generations: int, algorithm: str, output: Path | None = None) -> str:
    """What bgolly prints."""
    command = ["bgolly", "-a", algorithm, "-s", "/usr/share/golly/Rules/", "-m", str(generations)]
    command += ["-o", str(output), "-q", "-q"] if output else ["-i", str(generations)]
    done = subprocess.run([*command, str(source)], capture_output=True, text=True, check=True)
    return done.stdout


def runs_in(rle: Path) -> list[Run]:
    """The live stretches of bgolly's own RLE, as (row, column, length) from their top left.

    LifeHistory's even states are dead, although bgolly counts them in its population.
    """
    body = "".join(line for line in rle.read_text().splitlines() if line[:1] not in "#x")
    runs: list[Run] = []
    row = column = 0
    for digits, tag in re.findall(r"(\d*)(\D)", body.partition("!")[0]):
        count = int(digits or 1)
        if tag == "$":
            row, column = row + count, 0
            continue
        if tag in "oACE":
            touches = runs and runs[-1][0] == row and sum(runs[-1][1:]) == column
            earlier = runs.pop()[2] if touches else 0
            runs.append((row, column - earlier, count + earlier))
        column += count
    return from_top_left(runs)


def from_top_left(runs: list[Run]) -> list[Run]:
    left = min((column for _, column, _ in runs), default=0)
    return [(row - runs[0][0], column - left, length) for row, column, length in runs]
