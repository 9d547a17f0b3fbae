"""What a rule decides for one cell, and why."""

from collections.abc import Container, Set
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from life_core.geometry import Cell
from life_core.rules import hensel
from life_core.rules.rule import LIFE, Rule
from life_core.text import listed


class Outcome(StrEnum):
    BORN = "born"
    SURVIVED = "survived"
    DIED = "died"
    STAYED_DEAD = "stayed dead"


@dataclass(frozen=True)
class Decision:
    """One cell's step from one generation to the next."""

    cell: Cell
    before: bool
    after: bool
    #: The neighbors that counted, in row order. On a small joined grid one can count twice.
    live_neighbors: tuple[Cell, ...]
    #: The part of the rule that applied, as a clause: 'birth needs exactly 3 neighbors'.
    why: str

    @property
    def neighbors(self) -> int:
        return len(self.live_neighbors)

    @property
    def outcome(self) -> Outcome:
        if self.before:
            return Outcome.SURVIVED if self.after else Outcome.DIED
        return Outcome.BORN if self.after else Outcome.STAYED_DEAD

    @property
    def reason(self) -> str:
        """The outcome and its cause, as a sentence."""
        return f"{self.outcome.capitalize()}: {self.why}."


def decide(cell: Cell, live: Container[Cell], rule: Rule = LIFE) -> Decision:
    """Returns the decision for `cell` among the `live` cells."""
    if not rule.grid.holds(cell):
        return Decision(cell, False, False, (), "positions outside the grid are never alive")
    counted = {
        bit: neighbor
        for bit, neighbor in enumerate(rule.grid.neighbors(cell))
        if neighbor is not None and neighbor in live
    }
    arrangement = sum(1 << bit for bit in counted)
    before = cell in live
    after = rule.next_state(before, arrangement)
    why = _why(rule, before, arrangement)
    return Decision(cell, before, after, tuple(sorted(counted.values())), why)


@lru_cache(maxsize=1024)
def _why(rule: Rule, alive: bool, arrangement: int) -> str:
    allowed = rule.survival if alive else rule.birth
    need = "survival" if alive else "birth"
    count = arrangement.bit_count()
    counts = _counts(allowed)
    if not counts:
        return f"this rule has no {need}"
    if count in counts and not _count_suffices(allowed, count):
        shapes = listed([f"{count}{key}" for key in hensel.letters_allowed(allowed, count)], "or")
        return (
            f"its neighbors lie in arrangement {hensel.name_of(arrangement)}, "
            f"and {need} with {count} needs {shapes}"
        )
    if count in counts:
        gives = "keep a live cell alive" if alive else "bring a dead cell to life"
        gives = gives.replace(" ", "s ", 1) if count == 1 else gives
        return f"{_neighbors([count])} {gives}"
    exactly = "exactly " if len(counts) == 1 else ""
    needed = f"{need} needs {exactly}{_neighbors(counts)}"
    if alive and not counts[0] < count < counts[-1]:
        return f"{count} is too {'few' if count < counts[0] else 'many'}; {needed}"
    if not alive and count < counts[0] and arrangement in rule.survival:
        return f"{count} only keeps a live cell; {needed}"
    return needed


def _counts(allowed: Set[int]) -> list[int]:
    return sorted({arrangement.bit_count() for arrangement in allowed})


def _count_suffices(allowed: Set[int], count: int) -> bool:
    return len(hensel.letters_allowed(allowed, count)) == len(hensel.classes(count))


def _neighbors(counts: list[int]) -> str:
    return (
        f"{listed([str(count) for count in counts], 'or')} neighbor{'' if counts == [1] else 's'}"
    )
