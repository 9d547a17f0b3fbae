"""Helpers for long-running commands: their progress, count arguments, and the engine."""

import argparse
from collections.abc import Callable, Iterator
from typing import TypeVar

import life_inspector
from life_cli.console import tell
from life_core import LifeError, WasmInstance
from life_core.counts import abbreviated, read_count
from life_inspector import wasmtime_host

_T = TypeVar("_T")


def argument_type(read: Callable[[str], _T]) -> Callable[[str], _T]:
    """Makes argparse report a reader's own message."""

    def convert(text: str) -> _T:
        try:
            return read(text)
        except LifeError as error:
            raise argparse.ArgumentTypeError(str(error).rstrip(".")) from None

    return convert


count = argument_type(read_count)


def host(module: bytes) -> WasmInstance | None:
    instance = wasmtime_host(module)
    if instance is None:
        tell("Warning: wasmtime cannot run here, so this will be several times slower.")
    return instance


def follow(slices: Iterator[int], start: int, generations: int) -> None:
    """Runs all the slices with a progress bar, and says how far an interrupted run got."""
    done = 0
    try:
        life_inspector.follow(((done := each) for each in slices), start, generations)
    except KeyboardInterrupt:
        tell(f"Stopped at generation {abbreviated(start + done)}; nothing was written.")
        raise
