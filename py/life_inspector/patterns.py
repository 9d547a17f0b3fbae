"""Makes patterns, and makes new ones from them."""

import os
import random
from dataclasses import replace
from difflib import get_close_matches
from numbers import Real
from operator import index
from pathlib import Path
from typing import Any, Literal, SupportsIndex

from life_core import LIFE, Bounds, CellSet, LifeError, Pattern, Rule, library, read_pattern
from life_core.space import Turn, arrays, editing
from life_core.text import listed, quoted
from life_inspector.wasm import wasmtime_host

_ENDINGS = (
    ".rle",
    ".cells",
    ".lif",
    ".life",
    ".mc",
    ".mcl",
    ".txt",
    ".csv",
    ".tsv",
    ".gz",
    ".json",
)
_TURNS: tuple[Turn, ...] = ("right", "right", "right")


def load(source: object, rule: Rule | str | None = None) -> Pattern:
    """Returns the pattern in a path, text, bytes, or a two-dimensional array of 0 and 1.

    An array's first element is the cell (0, 0). `rule` is taken as if the source had named it.
    """
    if isinstance(source, Pattern):
        return source if rule is None else replace(source, rule=rule)  # type: ignore[arg-type]
    if isinstance(source, os.PathLike) or (isinstance(source, str) and _is_file_name(source)):
        return read_pattern(Path(source).expanduser(), rule, wasm=wasmtime_host)
    if isinstance(source, str | bytes | bytearray):
        data = source if isinstance(source, str) else bytes(source)
        return read_pattern(data, rule, wasm=wasmtime_host)
    return Pattern(_cells_of_array(source), rule or LIFE)


def _is_file_name(text: str) -> bool:
    """A missing file is told by its ending, so that it is not taken for a bad pattern."""
    is_one_line = len(text) < 4096 and text.isprintable() and "#/" not in text
    return is_one_line and (text.lower().endswith(_ENDINGS) or os.path.isfile(text))  # noqa: PTH113


def _cells_of_array(source: Any) -> CellSet:
    if isinstance(source, list | tuple) and all(isinstance(row, list | tuple) for row in source):
        return _cells_of_lists(source)
    try:
        import numpy
    except ImportError:
        raise TypeError(f"A pattern cannot be loaded from a {type(source).__name__}.") from None
    states = numpy.asarray(source)
    if states.dtype.kind not in "biuf":
        raise TypeError(
            f"A pattern cannot be loaded from a {type(source).__name__} of {states.dtype}."
        )
    if states.ndim != 2:
        raise LifeError(f"The array must have 2 dimensions, and has {states.ndim}.")
    alive = states == 1
    if numpy.count_nonzero(states) != numpy.count_nonzero(alive):
        raise _not_two_states(states[~alive & (states != 0)][0].item())
    packed = numpy.packbits(alive, axis=1, bitorder="little")
    padded = numpy.pad(packed, ((0, 0), (0, -packed.shape[1] % 8)))
    return arrays.from_bits(padded.tobytes(), len(states))


def _cells_of_lists(rows: Any) -> CellSet:
    if len({len(row) for row in rows}) > 1:
        raise LifeError("The rows of the array differ in length.")
    if odd := [state for row in rows for state in row if state not in (0, 1)]:
        raise _not_two_states(odd[0])
    return CellSet((r, c) for r, row in enumerate(rows) for c, state in enumerate(row) if state)


def _not_two_states(value: object) -> LifeError:
    return LifeError(f"The array holds {value!r}, and a cell is 0 or 1. Try `array > 0`.")


def named(name: str) -> Pattern:
    """Returns a pattern of the library, such as 'glider'. Case and punctuation do not matter."""

    def key(text: str) -> str:
        return "".join(filter(str.isalnum, text.lower()))

    entries = {key(each.name): each for each in (*library.ENTRIES, *library.catalog_entries())}
    short = {f"{size[0]}wss": f"{size}weightspaceship" for size in ("light", "middle", "heavy")}
    wanted = (short | {"eater": "eater1"}).get(key(name), key(name))
    if wanted not in entries:
        similar = [each for each in entries if wanted and wanted in each][:3]
        near = [
            quoted(entries[each].name) for each in similar or get_close_matches(wanted, entries)
        ]
        hint = f" Did you mean {listed(near, 'or')}?" if near else ""
        raise LifeError(f"The library has no {quoted(name)}.{hint}")
    return entries[wanted].pattern


def soup(
    height: SupportsIndex,
    width: SupportsIndex,
    density: float = 0.5,
    seed: object = None,
    rule: Rule | str = LIFE,
) -> Pattern:
    """Returns random cells from (0, 0) on. The same arguments, with a seed, give the same cells."""
    if not 0 <= density <= 1:
        raise LifeError("The density is a share from 0 to 1.")
    text = _seed_text(seed)
    cells = editing.random_cells(Bounds(0, 0, index(height), index(width)), 100 * density, text)
    return Pattern(cells, rule, name=f"Random, {100 * density:g}%, seed {text}")


def _seed_text(seed: Any) -> str:
    if isinstance(seed, str | Real):
        return str(seed)
    # A generator, Python's or NumPy's, must give another soup each time.
    if seed is None or hasattr(seed, "random"):
        return str(int((random if seed is None else seed).random() * 10**15))
    raise TypeError(f"A seed is a number, a text or a generator, not a {type(seed).__name__}.")


def rotate(pattern: Pattern, quarter_turns: SupportsIndex = 1) -> Pattern:
    """Turns a pattern clockwise. The top left of its bounding box stays where it is."""
    return _turned(pattern, _TURNS[: index(quarter_turns) % 4])


def flip(pattern: Pattern, direction: Literal["left-right", "up-down"] = "left-right") -> Pattern:
    """Mirrors a pattern within its bounding box."""
    if direction not in ("left-right", "up-down"):
        raise LifeError('The direction is "left-right" or "up-down".')
    return _turned(pattern, ("mirror",) if direction == "left-right" else ("flip",))


def _turned(pattern: Pattern, turns: tuple[Turn, ...]) -> Pattern:
    cells, start = pattern.cells, pattern.cells.bounds
    if start is None:
        return pattern
    box = start
    for turn in turns:
        cells, box = editing.turned(cells, box, turn)
    return replace(pattern, cells=cells.moved(start.top - box.top, start.left - box.left))


def move(pattern: Pattern, down: SupportsIndex = 0, across: SupportsIndex = 0) -> Pattern:
    return replace(pattern, cells=pattern.cells.moved(index(down), index(across)))


def combine(first: Pattern, *others: Pattern) -> Pattern:
    """Returns all the live cells together, on the first one's grid and in its generation."""
    cells = first.cells
    for other in others:
        if other.rule.on(first.rule.grid) != first.rule:
            raise LifeError(f"Patterns under {first.rule} and {other.rule} cannot be combined.")
        cells |= other.cells
    return Pattern(cells, first.rule, first.generation)
