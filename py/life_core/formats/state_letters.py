"""The letters of states in RLE and MCell: '.', then A to X, then those again after a prefix."""

import re
from collections.abc import Callable
from functools import cache
from string import ascii_uppercase

from life_core._errors import PatternError
from life_core.space import CellSet, StateMap
from life_core.text import quoted

RLE_PREFIXES, MCELL_PREFIXES = "pqrstuvwxy", "abcdefghij"

# While runs are being read, each state is the one character this far into Unicode.
_FIRST = 0x100


@cache
def letters(prefixes: str = RLE_PREFIXES) -> list[str]:
    """Returns the spelling of each state."""
    spellings = (prefix + letter for prefix in ("", *prefixes) for letter in ascii_uppercase[:24])
    return [".", *spellings][:256]


@cache
def _characters(prefixes: str, state_count: int) -> dict[str, str]:
    states = {text: state for state, text in enumerate(letters(prefixes)[:state_count])}
    return {text: chr(_FIRST + state) for text, state in states.items()}


def normalized(runs: str, prefixes: str, state_count: int, line: int) -> str:
    """Returns runs with one character for each state. They may hold b and o too."""
    known = _characters(prefixes, state_count)
    text = re.sub(f"[{prefixes}][A-X]", lambda found: known.get(found[0], f" {found[0]}"), runs)
    text = text.translate(_single_letters(prefixes, state_count))
    if (
        re.search(f"[^0-9$bo{chr(_FIRST)}-{chr(_FIRST + state_count - 1)}]", text)
        or not runs.isascii()
    ):
        written = re.findall(f"[{prefixes}][A-X]|[^0-9$bo]", runs)
        stray = next(each for each in written if each not in known)
        raise PatternError(f"{quoted(stray)} is no state of this rule.", line)
    return text


@cache
def _single_letters(prefixes: str, state_count: int) -> dict[int, str]:
    known = _characters(prefixes, state_count)
    return {ord(text): character for text, character in known.items() if len(text) == 1}


def decode(body: str, state_count: int, read_runs: Callable[[str], CellSet]) -> StateMap:
    """Reads each plane as the runs of a two-state pattern."""
    planes = []
    for bit in range((state_count - 1).bit_length()):
        spelling = {_FIRST + state: "bo"[state >> bit & 1] for state in range(state_count)}
        runs = (
            body.translate(spelling | {ord("o"): "b" if bit else "o"}) if state_count > 2 else body
        )
        planes.append(read_runs(runs) if "o" in runs or not bit else CellSet())
    return StateMap(*planes)
