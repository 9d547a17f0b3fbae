"""Predict the next generation, then have it checked."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from life_core import narration
from life_core.geometry import Cell
from life_core.inspector import BOARD, RULE
from life_core.rules import Outcome, Transition
from life_core.text import counted, state_word
from life_views.cell_appearance import CellAppearance
from life_views.learn.experiment import (
    Experiment,
    LessonBoard,
    appearances_of,
    explained,
    live_cells,
    plain_appearance,
)
from life_views.learn.misconceptions import misconception_behind

FIRST_SEED = frozenset({(1, 2), (1, 3), (2, 1), (2, 2), (3, 2)})


def next_seed(seed: frozenset[Cell]) -> frozenset[Cell]:
    """Generates another small board, on which cells are born, survive and die."""
    chance = random.Random(sum(1 << row * BOARD.width + column for row, column in seed))
    while True:
        cells = frozenset(cell for cell in BOARD.cells() if chance.random() < 0.25)
        transition = Transition.of(cells, RULE, BOARD)
        if len(cells) <= 8 and cells != seed and all(map(transition.count, Outcome)):
            return cells


@dataclass(frozen=True)
class Exercise(Experiment):
    seed: frozenset[Cell] = FIRST_SEED
    marked: frozenset[Cell] = frozenset()
    checked: bool = False
    #: The flagged cell that was last pressed. Another press corrects it.
    asked_about: Cell | None = None

    @cached_property
    def answer(self) -> Transition:
        return Transition.of(self.seed, RULE, BOARD)

    @property
    def wrong(self) -> list[Cell]:
        return sorted(self.marked ^ self.answer.result) if self.checked else []

    @property
    def boards(self) -> Sequence[LessonBoard]:
        # Until it is checked, no cell may give the answer away.
        given = appearances_of(lambda cell: plain_appearance(cell, self.seed))
        if self.checked:
            given = explained(self.seed, counts=True)
        wrong = self.wrong

        def appearance(cell: Cell) -> CellAppearance:
            why = self._describe_mistake(cell) if cell in wrong else None
            return plain_appearance(cell, self.marked, why)._replace(flagged=cell in wrong)

        return [
            LessonBoard("Generation 0", self.seed, live_cells(self.seed), given),
            LessonBoard(
                "Your generation 1",
                self.marked,
                live_cells(self.marked),
                appearances_of(appearance),
                editable=True,
            ),
        ]

    @property
    def verdict(self) -> str:
        if not self.checked:
            return "Mark the cells that will be alive in generation 1, then press Check."
        if self.asked_about:
            return f"{self._describe_mistake(self.asked_about)} Press it again to correct it."
        if not self.wrong:
            return (
                f"All {len(self.answer.decisions)} cells are right: {narration.tally(self.answer)}."
            )
        wrong = (
            f"{counted(len(self.wrong), 'cell')} {'is' if len(self.wrong) == 1 else 'are'} wrong."
        )
        if not self.marked:
            return f"{wrong} You have marked none, but some will be alive."
        belief = misconception_behind(self.seed, self.marked)
        if belief:
            return f"{wrong} Your answer reads as if {belief.name}. {belief.correction}"
        return f"{wrong} This is generation 0, unchanged." if self.marked == self.seed else wrong

    @property
    def details(self) -> Sequence[str]:
        return [self._describe_mistake(cell) for cell in self.wrong]

    def _describe_mistake(self, cell: Cell) -> str:
        past = narration.last_step(self.answer.decision_for(cell), 0)
        return f"{past} You have it {state_word(cell in self.marked).lower()}."

    @property
    def announcement(self) -> str:
        return self.verdict if self.checked else f"{counted(len(self.marked), 'cell')} marked."

    @property
    def progress(self) -> str:
        """The marks, and whether they were checked, as text for `resumed`."""
        marks = "".join("1" if cell in self.marked else "0" for cell in BOARD.cells())
        return f"{marks} checked" if self.checked else marks

    @classmethod
    def resumed(cls, seed: frozenset[Cell], progress: str) -> Self:
        marks = zip(BOARD.cells(), progress, strict=False)
        marked = frozenset(cell for cell, mark in marks if mark == "1")
        return cls(seed=seed, marked=marked, checked=progress.endswith("checked"))

    def touch(self, cell: Cell) -> Self:
        is_flagged = cell in self.wrong
        if is_flagged and cell != self.asked_about:
            return replace(self, asked_about=cell)
        return replace(self, marked=self.marked ^ {cell}, checked=is_flagged, asked_about=None)

    def act(self, action: str) -> Self:
        if action == "check":
            return replace(self, checked=True, asked_about=None)
        if action == "another":
            return type(self)(seed=next_seed(self.seed))
        marked = self.seed if action == "copy-start" else frozenset()
        return replace(self, marked=marked, checked=False, asked_about=None)
