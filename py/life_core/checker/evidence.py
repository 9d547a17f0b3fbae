"""Watches a program's variables, to tell apart mistakes that give the same results."""

from collections import defaultdict
from functools import cached_property
from types import FrameType
from typing import NamedTuple

from life_core.checker import bytecode
from life_core.checker.running import Program, has_aliased_rows

_SIDE = 5


class Count(NamedTuple):
    """The value that a program compares with the rule's numbers."""

    name: str
    #: Its highest value on an empty board, and on a full one. Done right, they are 0 and 8.
    when_empty: int
    when_full: int

    @property
    def is_sound(self) -> bool:
        """9 is sound too: some programs count the cell itself, and allow for that."""
        return self.when_empty == 0 and self.when_full in (8, 9)


class _Watch:
    """What was seen during one call."""

    def __init__(self) -> None:
        self.compared: defaultdict[str, list[object]] = defaultdict(list)
        self.written_numbers: set[int] = set()
        self.held_numbers: set[int] = set()
        self.aliased_rows = False
        self._returned: tuple[str, object] | None = None

    def __call__(self, frame: FrameType, event: str, value: object) -> None:
        if event == "return":
            self._returned = f"{frame.f_code.co_name}()", value
            variables = [*frame.f_locals.values(), *frame.f_globals.values()]
            self.written_numbers |= bytecode.whole_numbers_in(frame.f_code)
            self.held_numbers.update(each for each in variables if type(each) is int)
            self.aliased_rows |= any(map(has_aliased_rows, frame.f_locals.values()))
        elif event == "opcode":
            returned, self._returned = self._returned, None
            name = bytecode.count_comparisons(frame.f_code).get(frame.f_lasti, "")
            if name:
                self.compared[name].append(bytecode.value_of(name, frame))
            elif name is None and returned and not returned[0].startswith("<"):
                self.compared[returned[0]].append(returned[1])


class Evidence:
    """The program is run again only when something is asked."""

    def __init__(self, program: Program) -> None:
        self._program = program

    @cached_property
    def _watches(self) -> tuple[_Watch, _Watch]:
        """On an empty board, and on a full one."""
        watches = _Watch(), _Watch()
        for state, watch in enumerate(watches):
            self._program.attempt(((state,) * _SIDE,) * _SIDE, watch)
        return watches

    @property
    def numbers(self) -> set[int]:
        """The whole numbers in the code that ran, and in its variables."""
        return self.written_numbers | self._watches[1].held_numbers

    @property
    def written_numbers(self) -> set[int]:
        return self._watches[1].written_numbers

    @property
    def aliased_rows(self) -> bool:
        return self._watches[1].aliased_rows

    @cached_property
    def count(self) -> Count | None:
        """None unless one is compared for every cell. Of several, a sound one is taken."""
        empty, full = (watch.compared for watch in self._watches)
        counts = [
            Count(name, _highest(empty[name]), _highest(values))
            for name, values in full.items()
            if len(values) >= _SIDE**2 and _are_numbers(values) and _are_numbers(empty[name])
        ]
        counts = [each for each in counts if each.when_empty <= 1]
        return max(counts, key=lambda each: (each.is_sound, each.when_full), default=None)


def _highest(values: list[object]) -> int:
    return max((each for each in values if isinstance(each, int)), default=0)


def _are_numbers(values: list[object]) -> bool:
    """None is let by, since a helper that returns too early may return nothing."""
    return bool(values) and all(isinstance(each, int | None) for each in values)
