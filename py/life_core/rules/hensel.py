"""Hensel notation: a letter for each way to arrange n neighbors, up to rotation and reflection."""

import re
from collections.abc import Set
from functools import cache

from life_core._errors import RuleError
from life_core.text import listed

_DIRECTIONS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")

# One representative of each class. Those of 5 to 8 neighbors are the complements of 3 to 0.
_MEMBERS = {
    0: {"": ""},
    1: {"c": "NE", "e": "N"},
    2: {"a": "N NE", "c": "NE SE", "e": "N E", "i": "N S", "k": "N SE", "n": "NE SW"},
    3: {
        "a": "N NE E", "c": "NE SE SW", "e": "N E S", "i": "NE E SE", "j": "N E SE",
        "k": "N E SW", "n": "N NE SE", "q": "N NE SW", "r": "N NE S", "y": "N SE SW",
    },
    4: {
        "a": "N NE E SE", "c": "NE SE SW NW", "e": "N E S W", "i": "N NE SE S", "j": "N E S SW",
        "k": "N E SE SW", "n": "NE E SE SW", "q": "N NE E SW", "r": "N NE E S",
        "t": "N SE S SW", "w": "NE E S SW", "y": "N NE SE SW", "z": "N NE S SW",
    },
}  # fmt: skip


@cache
def classes(count: int) -> dict[str, frozenset[int]]:
    """Returns the arrangements of `count` neighbors, by letter."""
    if count > 4:
        return {
            letter: frozenset(0xFF ^ arrangement for arrangement in members)
            for letter, members in classes(8 - count).items()
        }
    return {letter: _symmetries(member) for letter, member in _MEMBERS[count].items()}


def _symmetries(member: str) -> frozenset[int]:
    bits = [_DIRECTIONS.index(direction) for direction in member.split()]
    return frozenset(
        sum(1 << (mirror * bit + turn) % 8 for bit in bits)
        for mirror in (1, -1)
        for turn in (0, 2, 4, 6)
    )


def name_of(arrangement: int) -> str:
    """Returns the count and letter of an arrangement, such as '2a'."""
    count = arrangement.bit_count()
    return next(f"{count}{key}" for key, group in classes(count).items() if arrangement in group)


def read_conditions(text: str) -> frozenset[int]:
    """Returns the arrangements that a lower-case list such as '23' or '2-a3ij' allows."""
    if not re.fullmatch(r"(?:[0-9](?:-?[a-z]+)?)*", text):
        raise RuleError("its birth and survival lists must be digits, as in B3/S23")
    allowed: set[int] = set()
    for digit, minus, letters in re.findall(r"([0-9])(-?)([a-z]*)", text):
        if digit == "9":
            raise RuleError("a cell has 8 neighbors, so it cannot count 9")
        known = classes(int(digit))
        if unknown := sorted(set(letters) - set(known)):
            choice = listed(list(known)) or "no letters"
            raise RuleError(f"{digit}{unknown[0]} is no arrangement ({digit} takes {choice})")
        for letter in set(letters) if letters and not minus else set(known) - set(letters):
            allowed |= known[letter]
    return frozenset(allowed)


def letters_allowed(allowed: Set[int], count: int) -> list[str]:
    return [letter for letter, group in classes(count).items() if group <= allowed]


def write_conditions(allowed: Set[int]) -> str:
    """Returns the canonical list: letters sorted, and a minus only where that is shorter."""
    text = ""
    for count in range(9):
        present = letters_allowed(allowed, count)
        absent = [letter for letter in classes(count) if letter not in present]
        if not absent:
            text += str(count)
        elif present:
            text += str(count) + min("".join(present), "-" + "".join(absent), key=len)
    return text
