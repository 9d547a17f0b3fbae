"""A pupil's way through a set of exercises. Only the first check of each one counts.

Progress is stored as one JSON object, version 1.
"""

import json
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from life_core import Cell, decide, narration
from life_core.text import counted, listed, state_word
from life_views.cell_appearance import CellAppearance
from life_views.learn.exercise_set import ExerciseSet, Problem
from life_views.learn.experiment import (
    LessonBoard,
    appearances_of,
    explained,
    live_cells,
    plain_appearance,
)
from life_views.learn.misconceptions import Misconception, misconception_behind
from life_views.stored_json import field, parsed


class Answer(NamedTuple):
    #: For each generation from 1 on. The last is the answer, and the others are for working.
    marks: tuple[frozenset[Cell], ...]
    is_checked: bool = False


@dataclass(frozen=True)
class Attempt:
    exercises: ExerciseSet
    answers: tuple[Answer, ...]
    index: int = 0

    @classmethod
    def resumed(cls, exercises: ExerciseSet, progress: str = "") -> Self:
        """Progress that cannot be read is ignored."""
        problems = exercises.problems
        with suppress(ValueError, TypeError):
            stored = parsed(progress)
            if isinstance(stored, dict) and stored.get("version") == 1:
                pairs = zip(problems, field(stored, "answers", list), strict=True)
                answers = tuple(
                    Answer(tuple(map(each.cells_of, marks)), bool(is_checked))
                    for each, (marks, is_checked) in pairs
                )
                if [len(each.marks) for each in answers] == [each.steps for each in problems]:
                    return cls(exercises, answers).go_to(field(stored, "index", int))
        return cls(exercises, tuple(Answer((frozenset(),) * each.steps) for each in problems))

    @property
    def progress(self) -> str:
        answers = [
            [list(map(problem.digits_of, answer.marks)), answer.is_checked]
            for problem, answer in zip(self.exercises.problems, self.answers, strict=True)
        ]
        return json.dumps({"version": 1, "index": self.index, "answers": answers})

    @property
    def problem(self) -> Problem:
        return self.exercises.problems[self.index]

    @property
    def is_checked(self) -> bool:
        return self.answers[self.index].is_checked

    @property
    def is_finished(self) -> bool:
        return all(answer.is_checked for answer in self.answers)

    @property
    def place(self) -> str:
        return f"Exercise {self.index + 1} of {len(self.answers)}. {self.problem.task}"

    @property
    def boards(self) -> list[LessonBoard]:
        """Once it is checked, the true generations take the place of the working."""
        problem, marks, boards = self.problem, self.answers[self.index].marks, []
        for generation in range(problem.steps):
            is_true = self.is_checked or generation == 0
            live = problem.generations[generation] if is_true else marks[generation - 1]
            # Until it is checked, no cell may give the answer away.
            cells = (
                explained(live, problem.rule, counts=True) if self.is_checked else self._plain(live)
            )
            title = f"Generation {generation}" if is_true else f"Working: generation {generation}"
            boards.append(
                LessonBoard(title, live, live_cells(live), cells, problem.board, not is_true)
            )
        cells = self._plain(marks[-1])
        for cell in self._wrong(self.index):
            cells[cell] = cells[cell]._replace(description=self._mistake(cell), flagged=True)
        title, note = f"Your generation {problem.steps}", live_cells(marks[-1])
        return [
            *boards,
            LessonBoard(title, marks[-1], note, cells, problem.board, not self.is_checked),
        ]

    def _plain(self, live: frozenset[Cell]) -> dict[Cell, CellAppearance]:
        return appearances_of(lambda cell: plain_appearance(cell, live), self.problem.board)

    def _wrong(self, index: int) -> list[Cell]:
        marks, is_checked = self.answers[index]
        return (
            sorted(marks[-1] ^ self.exercises.problems[index].generations[-1]) if is_checked else []
        )

    def _mistake(self, cell: Cell) -> str:
        problem = self.problem
        decision = decide(cell, problem.generations[-2], problem.rule)
        yours = state_word(not decision.after).lower()
        return f"{narration.last_step(decision, problem.steps - 1)} You have it {yours}."

    def _belief(self, index: int) -> Misconception | None:
        problem, marked = self.exercises.problems[index], self.answers[index].marks[-1]
        if not (marked and self._wrong(index)):
            return None
        return misconception_behind(
            problem.seed, marked, problem.board, problem.is_torus, problem.steps
        )

    @property
    def verdict(self) -> str:
        if not self.is_checked:
            return "Mark the cells that will be alive, then press Check. It counts only once."
        if not (wrong := len(self._wrong(self.index))):
            return "Right: every cell is as it should be."
        belief = self._belief(self.index)
        reading = f" Your answer reads as if {belief.name}. {belief.correction}" if belief else ""
        return f"{counted(wrong, 'cell')} {'is' if wrong == 1 else 'are'} wrong.{reading}"

    @property
    def details(self) -> list[str]:
        return [self._mistake(cell) for cell in self._wrong(self.index)]

    @property
    def score(self) -> str:
        right = sum(each.is_checked and not self._wrong(i) for i, each in enumerate(self.answers))
        return f"Score: {right} of {len(self.answers)}."

    @property
    def report(self) -> str:
        """The text to hand in."""
        lines, met = [self.exercises.heading, self.score], defaultdict(list)
        for index in range(len(self.answers)):
            wrong = len(self._wrong(index))
            result = f"{counted(wrong, 'cell')} wrong" if wrong else "Right"
            lines.append(f"{index + 1}. {result}")
            if belief := self._belief(index):
                met[belief.name].append(str(index + 1))
        lines.append("Answers read as if:" if met else "No known misconception showed.")
        lines += [f"- {name} (exercise {listed(numbers)})" for name, numbers in met.items()]
        return "\n".join(lines)

    def toggle(self, generation: int, cell: Cell) -> Self:
        if self.is_checked or generation == 0:
            return self
        marks = list(self.answers[self.index].marks)
        marks[generation - 1] ^= {cell}
        return self._with(Answer(tuple(marks)))

    def check(self) -> Self:
        return self._with(self.answers[self.index]._replace(is_checked=True))

    def go_to(self, index: int) -> Self:
        return replace(self, index=max(0, min(index, len(self.answers) - 1)))

    def _with(self, answer: Answer) -> Self:
        answers = (*self.answers[: self.index], answer, *self.answers[self.index + 1 :])
        return replace(self, answers=answers)
