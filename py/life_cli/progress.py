"""Helpers for long-running commands: a progress bar, count arguments, and the engine."""

import argparse
import sys
from collections.abc import Iterator
from typing import NoReturn, TypeVar

from tqdm import tqdm

from life_cli.console import tell
from life_core import LifeError, WasmInstance
from life_core.analysis import Work
from life_core.causes import Replay
from life_core.counts import abbreviated, read_count
from life_inspector import wasmtime_host

_T = TypeVar("_T")

# Counted in thousandths, since a number of generations may not fit a float.
_STEPS = 1000
_LAYOUT = "{percentage:3.0f}%|{bar}| {elapsed} {desc}"


def count(text: str) -> int:
    try:
        return read_count(text)
    except LifeError as error:
        raise argparse.ArgumentTypeError(str(error).rstrip(".")) from None


def host(module: bytes) -> WasmInstance | None:
    instance = wasmtime_host(module)
    if instance is None:
        tell("Warning: wasmtime cannot run here, so this will be several times slower.")
    return instance


def _bar() -> "tqdm[NoReturn]":
    return tqdm(
        total=_STEPS,
        bar_format=_LAYOUT,
        delay=1,
        miniters=0,
        mininterval=0.25,
        leave=False,
        disable=sys.stderr is None,
    )


def follow_shares(slices: Iterator[float]) -> None:
    with _bar() as bar:
        for share in slices:
            bar.update(int(share * _STEPS) - bar.n)


def follow(slices: Iterator[int], start: int, generations: int) -> None:
    """Runs all the slices, and shows a progress bar after the first second."""
    done = 0
    try:
        with _bar() as bar:
            for done in slices:
                bar.set_description_str(f"generation {abbreviated(start + done)}", refresh=False)
                bar.update(done * _STEPS // max(generations, 1) - bar.n)
    except KeyboardInterrupt:
        tell(f"Stopped at generation {abbreviated(start + done)}; nothing was written.")
        raise


def follow_replay(work: Work[_T], replay: Replay, generation: int) -> _T:
    """Does work that goes over a run, with a progress bar that shows where it is."""
    results = []

    def slices() -> Iterator[None]:
        results.append((yield from work))

    start = replay.seed.generation
    follow((replay.position - start for _ in slices()), start, generation - start)
    return results[0]
