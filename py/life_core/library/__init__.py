"""Classic patterns, in groups. The tests prove every figure, and each behavior that is described.

Cells, names, discoverers and years are from Stephen Silver's Life Lexicon, release 29. The
breeder's cells are from Golly's collection.
"""

from life_core._errors import LifeError
from life_core.library import (
    circuitry,
    growth,
    methuselahs,
    oscillators,
    other_rules,
    spaceships,
    still_lifes,
)
from life_core.library.entries import Entry
from life_core.text import quoted

__all__ = ["ENTRIES", "GROUPS", "OPENING", "SHOWPIECES", "Entry", "entry"]

OPENING = "Gosper glider gun"
SHOWPIECES = (OPENING, "Spacefiller", "Sir Robin", "Gosper's breeder", "Snark loop", "Acorn")

GROUPS = {
    "Spaceships": spaceships.ENTRIES,
    "Guns, puffers and breeders": growth.ENTRIES,
    "Methuselahs": methuselahs.ENTRIES,
    "Oscillators": oscillators.ENTRIES,
    "Reflectors and conduits": circuitry.ENTRIES,
    "Still lifes": still_lifes.ENTRIES,
    "Other rules": other_rules.ENTRIES,
}
ENTRIES = tuple(each for group in GROUPS.values() for each in group)


def entry(name: str) -> Entry:
    for each in ENTRIES:
        if each.name == name:
            return each
    raise LifeError(f"The library has no {quoted(name)}.")
