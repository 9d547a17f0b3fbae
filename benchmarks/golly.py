"""Runs Golly's `bgolly`, and reads what it writes without the readers that are being checked."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

PATTERNS, RULES = Path("/usr/share/golly/Patterns"), Path("/usr/share/golly/Rules")

#: Row, column, length and state.
Run = tuple[int, int, int, int]


def require() -> None:
    if shutil.which("bgolly") is None:
        sys.exit("bgolly was not found. On Debian: sudo apt-get install golly")


def rule_file(name: str) -> str | None:
    file = RULES / f"{name}.rule"
    return file.read_text(encoding="latin-1") if file.is_file() else None


def _bgolly(algorithm: str, rules: Path, *arguments: object) -> str:
    command = ["bgolly", "-a", algorithm, "-s", f"{rules}/", *map(str, arguments)]
    # A script always ends with an error status.
    check = "--exec" not in arguments
    return subprocess.run(command, capture_output=True, text=True, check=check).stdout


def run(
    source: Path, generations: int, algorithm: str, output: Path | None = None, rules: Path = RULES
) -> str:
    """What bgolly prints."""
    options = ["-o", output, "-q", "-q"] if output else ["-i", generations]
    return _bgolly(algorithm, rules, "-m", generations, *options, source)


def edges(source: Path, generations: int, algorithm: str, script: Path) -> tuple[int, ...]:
    """The left, top, right and bottom cell, for the algorithms that write no Macrocell."""
    step = "step 1\n" * generations  # A longer step ignores a grid's edges.
    script.write_text(f"load {source}\n{step}edges\nquit\n")
    box = _bgolly(algorithm, RULES, "--exec", script).partition("Bounding box")[2]
    return tuple(int(number.replace(",", "")) for number in re.findall(r"-?[\d,]+", box))


def runs_in(rle: Path) -> list[Run]:
    """The stretches of bgolly's own RLE, from their top left."""
    body = "".join(line for line in rle.read_text().splitlines() if line[:2] not in ("#C", "x "))
    runs: list[Run] = []
    row = column = 0
    for digits, prefix, tag in re.findall(r"(\d*)([p-y]?)(\D)", body.partition("!")[0]):
        count = int(digits or 1)
        if tag == "$":
            row, column = row + count, 0
            continue
        if tag not in "b.":
            state = 1 if tag == "o" else ord(tag) - ord("@") + 24 * (ord(prefix or "o") - ord("o"))
            runs.append((row, column, count, state))
        column += count
    return from_top_left(runs)


def from_top_left(runs: list[Run]) -> list[Run]:
    left = min((run[1] for run in runs), default=0)
    return [(row - runs[0][0], column - left, length, state) for row, column, length, state in runs]
