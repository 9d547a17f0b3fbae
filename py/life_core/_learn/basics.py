"""The experiments of the first lesson."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

from life_core import _narration as narration
from life_core._cells import Bounds
from life_core._explore import library
from life_core._face import Face
from life_core._learn.experiment import Board, Experiment, explained, faces_of, live_cells
from life_core._learn.track import Track
from life_core._rules.rule import Rule
from life_core._rules.transition import Transition
from life_core._words import counted
from life_core.inspector import BOARD, PRESETS, RULE

GLIDER = frozenset({(0, 1), (1, 2), (2, 0), (2, 1), (2, 2)})

_QUICK_MS = 200


def _told_step(track: Track, source: int) -> str:
    changes = narration.tally(Transition.of(track.at(source), RULE, BOARD))
    return f"From generation {source} to {source + 1}: {changes}."


@dataclass(frozen=True)
class ThreeInARow(Experiment):
    last = 2
    _track = Track("", PRESETS["Blinker"].cells, BOARD, RULE)

    @property
    def boards(self) -> Sequence[Board]:
        return [self._board(generation) for generation in range(self.last + 1)]

    def _board(self, generation: int) -> Board:
        title, live = f"Generation {generation}", self._track.at(generation)
        if generation <= self.position:
            faces = explained(live, counts=generation < self.position)
            return Board(title, live, live_cells(live), faces)
        veiled = faces_of(
            lambda cell: Face(False, f"{narration.place(cell)}: Not known yet", outcome="unknown")
        )
        return Board(title, frozenset(), "Not worked out yet", veiled)

    @property
    def verdict(self) -> str:
        if self.position == 0:
            return "Which cells will be alive next? Guess, then apply the rule."
        sentences = [_told_step(self._track, self.position - 1)]
        if self.position == self.last:
            sentences.append(self._track.observation(self.position))
        return " ".join(sentences)


@dataclass(frozen=True)
class FourFates(Experiment):
    last, interval_ms = 60, _QUICK_MS
    _tracks = (
        Track("Settles", {(3, column) for column in range(2, 6)}, Bounds(0, 0, 8, 8)),
        Track("Oscillates", library.entry("Toad").pattern.cells, Bounds(-2, -2, 8, 8)),
        Track("Travels", GLIDER, Bounds(-1, -1, 20, 20)),
        Track("Keeps producing", library.entry(library.OPENING).pattern.cells,
              Bounds(-3, -2, 24, 40)),
    )  # fmt: skip

    @property
    def boards(self) -> Sequence[Board]:
        return [
            each.picture(self.position, each.observation(self.position)) for each in self._tracks
        ]

    @property
    def verdict(self) -> str:
        return ""

    @property
    def announcement(self) -> str:
        notes = " ".join(f"{board.title}: {board.note}" for board in self.boards)
        return "" if self.running else f"{self.place}. {notes}"


@lru_cache(maxsize=2)
def _twins(start: int) -> tuple[Track, ...]:
    window, chance = Bounds(0, 0, 16, 16), random.Random(start)
    seed = {cell for cell in window.cells() if chance.random() < 0.35}
    walled, joined = Rule.parse("Life:P16,16"), Rule.parse("Life:T16,16")
    return (
        Track("First run", seed, window, walled),
        Track("Second run", seed, window, walled),
        Track("One cell changed", seed ^ {window.center}, window, walled),
        Track("Edges joined", seed, window, joined),
    )


@dataclass(frozen=True)
class Twins(Experiment):
    start: int = 1

    last, interval_ms = 30, _QUICK_MS

    @property
    def boards(self) -> Sequence[Board]:
        first, *others = _twins(self.start)
        own = f"{counted(len(first.at(self.position)), 'live cell')}."
        return [
            first.picture(self.position, own),
            *(each.picture(self.position, f"It {self._gap(each)}.") for each in others),
        ]

    def _gap(self, track: Track) -> str:
        differing = _twins(self.start)[0].at(self.position) ^ track.at(self.position)
        if differing:
            return f"differs from the first in {counted(len(differing), 'cell')}"
        return "is the same as the first"

    @property
    def verdict(self) -> str:
        second, changed, joined = map(self._gap, _twins(self.start)[1:])
        return (
            f"The second run {second}. With one cell changed, it {changed}. "
            f"With the edges joined, it {joined}."
        )

    def act(self, action: str) -> Self:
        if action == "another":
            return replace(self.at(0), start=self.start + 1)
        return super().act(action)


@dataclass(frozen=True)
class GliderSteps(Experiment):
    last = 3
    _track = Track("", GLIDER, BOARD, RULE)

    @property
    def boards(self) -> Sequence[Board]:
        now, after = self._track.at(self.position), self._track.at(self.position + 1)
        return [
            Board(f"Generation {self.position}", now, live_cells(now), explained(now, counts=True)),
            Board(f"Generation {self.position + 1}", after, live_cells(after), explained(after)),
        ]

    @property
    def verdict(self) -> str:
        told = _told_step(self._track, self.position)
        if self.position < self.last:
            return told
        start, end = self._track.at(0), self._track.at(self.last + 1)
        return (
            f"{told} {self._track.observation(self.last + 1)} "
            f"Yet it shares only {len(start & end)} of its {len(end)} cells with that start."
        )


@dataclass(frozen=True)
class Collision(Experiment):
    last, interval_ms = 24, _QUICK_MS
    _track = Track(
        "Two gliders",
        GLIDER | {(row + 1, 16 - column) for row, column in GLIDER},
        Bounds(-1, -1, 12, 19),
    )

    @property
    def boards(self) -> Sequence[Board]:
        return [self._track.picture(self.position, "")]

    @property
    def verdict(self) -> str:
        return self._track.observation(self.position)
