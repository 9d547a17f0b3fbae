"""What it costs `life-inspector run` to refuse or read extreme files, beside reading a glider."""

import gzip
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

# The child reports its own peak: what the kernel tells a parent includes the parent's memory.
CHILD = """
import re, sys
from life_cli.main import main
status = main(["run", sys.argv[1], "--json"])
print(status, re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
"""


def soup_rle(rows: int) -> str:
    chance = random.Random(1)
    runs = [f"{count}{tag}" for count in ("", "", "2", "3") for tag in "ob"]
    return "".join(
        "".join(chance.choices(runs, k=50)) + "$\n"[row % 40 > 0 :] for row in range(rows * 40)
    )


def scattered(count: int, side: int) -> str:
    chance = random.Random(1)
    pairs = (f"{chance.randrange(side)} {chance.randrange(side)}\n" for _ in range(count))
    return "#Life 1.06\n" + "".join(pairs)


def nested(levels: int) -> str:
    return "[M2]\n*$\n" + "".join(f"{level} {level - 3} 0 0 0\n" for level in range(4, levels))


FILES: dict[str, Callable[[], str | bytes]] = {
    "a glider": lambda: "bo$2bo$3o!",
    "23 cells over 200,000 x 200,000": lambda: scattered(23, 200_000),
    "a run of a trillion": lambda: "1000000000000o!",
    "a gzip of 4 GB": lambda: gzip.compress(b"b" * 2**24) * 256,
    "a 5,000-digit number": lambda: "x = 1, y = 1\n" + "9" * 5000 + "bo!",
    "a Macrocell 1,000,000 deep": lambda: nested(1_000_000),
    "20 million cells in 31 MB of RLE": lambda: (
        "x = 0, y = 0\n" + ("2ob" * 23 + "$\n") * 440_000 + "!"
    ),
    "25 million cells in plaintext": lambda: ("O" * 5000 + "\n") * 5000,
    "a soup of 0.7 million cells": lambda: f"x = 0, y = 0\n{soup_rle(400)}!",
    "a soup of 7 million cells": lambda: f"x = 0, y = 0\n{soup_rle(4000)}!",
    "100,000 scattered cells": lambda: scattered(100_000, 200_000),
}


def measure(file: Path) -> tuple[str, float, float]:
    start = time.perf_counter()
    done = subprocess.run([sys.executable, "-c", CHILD, file], capture_output=True, check=True)
    status, kilobytes = map(int, done.stdout.splitlines()[-1].split())
    return "refused" if status else "read", time.perf_counter() - start, kilobytes / 1024


def main() -> None:
    print("| File | Outcome | Seconds | Times a glider | Peak MB |\n|---|---|---|---|---|")
    glider_seconds = 0.0
    with tempfile.TemporaryDirectory() as folder:
        for name, make in FILES.items():
            content, file = make(), Path(folder, "pattern")
            file.write_bytes(content.encode() if isinstance(content, str) else content)
            outcome, seconds, megabytes = measure(file)
            glider_seconds = glider_seconds or seconds
            ratio = seconds / glider_seconds
            print(
                f"| {name} | {outcome} | {seconds:.1f} | {ratio:.1f} | {megabytes:.0f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
