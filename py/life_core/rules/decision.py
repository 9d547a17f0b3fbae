"""What a rule decides for one cell, and why."""

from collections.abc import Container
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from life_core.geometry import Cell
from life_core.rules.neighborhood import MOORE, Neighborhood
from life_core.rules.rule import LIFE, Rule
from life_core.text import indefinite, state_word


class Outcome(StrEnum):
    BORN = "born"
    SURVIVED = "survived"
    DIED = "died"
    STAYED_DEAD = "stayed dead"


class Change(NamedTuple):
    """A cell's step under a rule that names its states."""

    before: int
    after: int
    before_name: str
    after_name: str
    #: The decision's `why`, in the past tense.
    why_then: str

    def outcome(self, becomes: str, stays: str) -> str:
        """Takes two verbs, and returns a phrase such as 'becomes an electron head'."""
        verb = stays if self.before == self.after else becomes
        return f"{verb} {indefinite(self.after_name)}"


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
    change: Change | None = field(default=None, repr=False)
    #: How many more neighbors counted. Only those within 10 rows and columns are listed.
    unlisted: int = field(default=0, repr=False)
    neighborhood: Neighborhood = field(default=MOORE, repr=False)

    @property
    def neighbors(self) -> int:
        return len(self.live_neighbors) + self.unlisted

    @property
    def state_words(self) -> tuple[str, str]:
        """The state before and after, as for a table."""
        if self.change is None:
            return state_word(self.before), state_word(self.after)
        before, after = (name[0].upper() + name[1:] for name in self.change[2:4])
        return before, after

    @property
    def outcome(self) -> Outcome:
        if self.before:
            return Outcome.SURVIVED if self.after else Outcome.DIED
        return Outcome.BORN if self.after else Outcome.STAYED_DEAD

    @property
    def reason(self) -> str:
        """The outcome and its cause, as a sentence."""
        if change := self.change:
            return f"{change.outcome('Became', 'Stayed')} because {change.why_then}."
        return f"{self.outcome.capitalize()}: {self.why}."


def decide(cell: Cell, live: Container[Cell], rule: Rule = LIFE) -> Decision:
    """Returns the decision for `cell` among the `live` cells."""
    if not rule.grid.holds(cell):
        return Decision(cell, False, False, (), "positions outside the grid are never alive")
    around = [
        rule.grid.resolve((cell[0] + down, cell[1] + across))
        for down, across in rule.neighborhood.offsets
    ]
    before, neighbors = cell in live, bytes(each is not None and each in live for each in around)
    counted = sorted(each for each, state in zip(around, neighbors, strict=True) if each and state)
    after, why = bool(rule.transition(before, neighbors)), rule.why(before, neighbors)
    return Decision(cell, before, after, tuple(counted), why, neighborhood=rule.neighborhood)
