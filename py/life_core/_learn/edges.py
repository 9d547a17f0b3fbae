"""One glider under three boundaries."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from life_core._cells import Bounds, format_cell
from life_core._learn.basics import GLIDER
from life_core._learn.experiment import Board, Experiment, explained
from life_core._learn.track import Track
from life_core._rules.rule import Rule
from life_core.inspector import BOARD, RULE

_FINITE = Track("Finite board", GLIDER, BOARD, RULE)
_TORUS = Track("Torus", GLIDER, BOARD, Rule.parse("Life:T5,5"))
_PLANE = Track("Endless plane", GLIDER, Bounds(-1, -1, 11, 11))


@dataclass(frozen=True)
class Edges(Experiment):
    last = 24

    @property
    def parting(self) -> int:
        """The first generation in which the three are not all the same."""
        return next(
            generation
            for generation in range(self.last + 1)
            if len({track.at(generation) for track in (_FINITE, _TORUS, _PLANE)}) > 1
        )

    @property
    def boards(self) -> Sequence[Board]:
        now = self.position
        plane = _PLANE.picture(now, _PLANE.observation(now))._replace(frame=BOARD)
        return [self._small(_FINITE), self._small(_TORUS), plane]

    def _small(self, track: Track) -> Board:
        live = track.at(self.position)
        faces = explained(live, track.rule)
        if self.position == self.parting:
            for cell in live - _PLANE.at(self.position):
                faces[cell] = faces[cell]._replace(flagged=True)
        return Board(track.title, live, track.observation(self.position), faces)

    @property
    def verdict(self) -> str:
        parting = self.parting
        if self.position < parting:
            return "All three have the same live cells so far."
        outside = min(_PLANE.at(parting) - _FINITE.at(parting))
        wrapped = min(_TORUS.at(parting) - _FINITE.at(parting))
        return (
            f"They part at generation {parting}. On the plane, {format_cell(outside)} is born. "
            f"The finite board has no such cell, and on the torus it is {format_cell(wrapped)}."
        )

    def act(self, action: str) -> Self:
        return self.at(self.parting) if action == "parting" else super().act(action)
