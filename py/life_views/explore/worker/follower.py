"""Keeps the lens on a spaceship, and tells what becomes of it."""

from life_core import Bounds, Cell, Pattern
from life_core.analysis import LifeObject, Work, some
from life_core.geometry import format_cell
from life_core.text import shift_text
from life_views.explore.worker.researcher import Researcher

_SITE, _WARNING_DISTANCE = 12, 3


class Follower:
    def __init__(self, ship: LifeObject) -> None:
        self._ship = ship
        #: Where it was last seen, and where it was last said to be.
        self.place = self._said_place = ship.box_at(ship.generation).center
        self._said_generation, self._was_whole = ship.generation, True
        self._obstacle = ""
        self._ahead: LifeObject | None = None
        #: True once the ship is gone, and its site has come to rest.
        self.is_done = False

    def look(self, now: Pattern) -> bool:
        """Updates `place`, and returns whether the ship is still whole and on its course."""
        is_whole = self._ship.is_whole(now.cells, now.generation)
        if is_whole:
            self.place = self._ship.box_at(now.generation).center
        return is_whole

    def report(self, now: Pattern, researcher: Researcher) -> Work[str]:
        is_whole = self.look(now)
        words = yield from (self._flight if is_whole else self._aftermath)(now, researcher)
        self._said_place, self._said_generation = self.place, now.generation
        self._was_whole = is_whole
        return words

    @property
    def _name(self) -> str:
        return f"The {self._ship.name or 'spaceship'}"

    def _flight(self, now: Pattern, researcher: Researcher) -> Work[str]:
        shift: Cell = self.place[0] - self._said_place[0], self.place[1] - self._said_place[1]
        move = f"moved {shift_text(shift)}, to" if any(shift) else "is still at"
        own, box = self._ship.at(now.generation), self._ship.box_at(now.generation)
        self._obstacle = ""
        if others := now.cells.window(box.grown(_WARNING_DISTANCE)) - own:
            thing = yield from researcher.object_at(now, min(others))
            # Once the two are close enough to interact, the other is no longer recognized.
            ahead = self._ahead = thing or self._ahead
            is_known = ahead is not None and others <= ahead.at(now.generation)
            self._obstacle = some(1, ahead.label) if ahead and is_known else "other cells"
        warning = f" It is close to {self._obstacle}." if self._obstacle else ""
        return f"{self._name} {move} {format_cell(self.place)}.{warning}"

    def _aftermath(self, now: Pattern, researcher: Researcher) -> Work[str]:
        site, news = Bounds(*self.place, 1, 1).grown(_SITE), ""
        if self._was_whole:
            clearance = now.rule.grid.clearance(self._ship.box_at(now.generation))
            is_next = now.generation == self._said_generation + 1
            if clearance is not None and clearance < 1:
                self.is_done = True
                return f"{self._name} has reached the edge of the grid, and is no longer followed."
            event = f"has run into {self._obstacle}" if is_next and self._obstacle else "is gone"
            news = f"{self._name} {event}. "
        seen = yield from researcher.survey(now, site, self.place)
        self.is_done = seen is None or not (seen.other_cells or self._was_whole)
        there = (
            f"Around {format_cell(self.place)}: {seen.summary[0].lower()}{seen.summary[1:]}"
            if seen
            else ""
        )
        return f"{news}{there}{' The lens has stopped following.' if self.is_done else ''}"
