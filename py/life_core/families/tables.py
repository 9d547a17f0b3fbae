"""The @TABLE section of a rule file. The first line that matches applies; with none, nothing does.

Each line is expanded into *cases*, one for each symmetry and each value of a repeated variable.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations, product
from math import factorial, prod
from typing import NamedTuple

from life_core._errors import RuleError
from life_core.families.generations import checked_state_count
from life_core.rules import HEXAGONAL, MOORE, VON_NEUMANN
from life_core.text import listed, quoted

_MOST_CASES, _MOST_CASES_TIMES_STATES = 500_000, 2**25
_NEIGHBORHOODS = {"moore": MOORE, "vonneumann": VON_NEUMANN, "hexagonal": HEXAGONAL}
_SYMMETRIES = {
    MOORE: ("rotate4", "rotate8", "reflect_horizontal", "rotate4reflect", "rotate8reflect"),
    VON_NEUMANN: ("rotate4", "reflect_horizontal", "rotate4reflect"),
    HEXAGONAL: ("rotate2", "rotate3", "rotate6", "rotate6reflect"),
}
_SETTING = re.compile(r"(n_states|neighborhood|symmetries)\s*:\s*(\w{1,20})", re.I)
_SEPARATORS = re.compile(r"[\s,={}]+")

#: Bit n is set if state n is among them.
_States = int


class _Line(NamedTuple):
    number: int
    text: str
    #: The cell, its neighbors clockwise from north, and the result: each a state or a variable.
    terms: list[str]
    values: dict[str, tuple[int, ...]]

    @property
    def repeated(self) -> list[str]:
        """These variables stand for the same state wherever they occur."""
        counts = Counter(term for term in self.terms if len(self.values[term]) > 1)
        return sorted((term for term, count in counts.items() if count > 1), reverse=True)


class Cases(NamedTuple):
    #: For the cell and each neighbor, and for each state: the cases that it allows, as bits.
    allowed: list[list[int]]
    results: bytes
    lines: list[_Line]


class Table:
    def __init__(self, lines: Sequence[tuple[int, str]]) -> None:
        """Takes the section's numbered lines, without blank ones and comments."""
        found = (_SETTING.fullmatch(text) for _, text in lines)
        settings = {each[1].lower(): each[2].lower() for each in found if each}
        if len(settings) < 3 or not re.fullmatch("[0-9]+", settings["n_states"]):
            raise RuleError("its @TABLE must give n_states, neighborhood and symmetries")
        self.state_count = checked_state_count(int(settings["n_states"]))
        shape, self._symmetry = settings["neighborhood"], settings["symmetries"]
        if shape == "onedimensional":
            raise RuleError("one-dimensional rules are not supported")
        if shape not in _NEIGHBORHOODS:
            raise RuleError(f"its neighborhood, {shape}, is not Moore, vonNeumann or hexagonal")
        self.neighborhood = _NEIGHBORHOODS[shape]
        known = ("none", *_SYMMETRIES[self.neighborhood], "permute")
        if self._symmetry not in known:
            raise RuleError(f"its symmetries must be {listed(known, 'or')}")
        self._values: dict[str, tuple[int, ...]] = {str(n): (n,) for n in range(self.state_count)}
        self._lines = [line for each in lines if (line := self._read(*each))]
        most = min(_MOST_CASES, _MOST_CASES_TIMES_STATES // self.state_count)
        if sum(map(self._case_count, self._lines)) > most:
            raise RuleError(f"its symmetries and variables make more than {most:,} cases")

    def _read(self, number: int, text: str) -> _Line | None:
        """Returns a transition, or else takes note of a variable."""
        if _SETTING.fullmatch(text):
            return None
        terms, length = _SEPARATORS.split(text.strip(",}")), self.neighborhood.size + 2
        is_variable = terms[0] == "var" and len(terms) > 2
        if len(terms) == 1 and text.isdigit():
            terms = list(text)
        terms = [re.sub(r"^0+(?=[0-9]+$)", "", term) for term in terms]
        used = terms[2:] if is_variable else terms[:length]
        place = f"line {number}, {quoted(text)},"
        if unknown := [term for term in used if term not in self._values]:
            raise RuleError(f"{place} has {quoted(unknown[0])}, which is no state or variable")
        if is_variable:
            states = (state for term in used for state in self._values[term])
            self._values[terms[1]] = tuple(dict.fromkeys(states))
            return None
        if len(used) < length:
            raise RuleError(f"{place} should have {length} states")
        line = _Line(number, text, used, {term: self._values[term] for term in used})
        if len(line.values[used[-1]]) > 1 and used[-1] not in used[:-1]:
            raise RuleError(f"{place} ends in a variable that it has not used before")
        return line

    @cached_property
    def _orders(self) -> list[list[int]]:
        size, turns = self.neighborhood.size, int(re.sub(r"\D", "", self._symmetry) or 1)
        return [
            [(mirror * place + turn) % size for place in range(size)]
            for mirror in ((1, -1) if "reflect" in self._symmetry else (1,))
            for turn in range(0, size, size // turns)
        ]

    def _case_count(self, line: _Line) -> int:
        """Returns an upper bound."""
        repeated, images = line.repeated, len(self._orders)
        if self._symmetry == "permute":
            kinds = (t if t in repeated else frozenset(line.values[t]) for t in line.terms[1:-1])
            images = factorial(self.neighborhood.size)
            images //= prod(map(factorial, Counter(kinds).values()))
        return images * prod(len(line.values[term]) for term in repeated)

    def _images(self, ring: list[_States]) -> Iterator[Sequence[_States]]:
        if self._symmetry == "permute":
            return _permutations(ring)
        return iter(dict.fromkeys(tuple(ring[place] for place in order) for order in self._orders))

    @cached_property
    def cases(self) -> Cases:
        inputs: list[Sequence[_States]] = []
        results, lines = bytearray(), []
        for line in self._lines:
            repeated = line.repeated
            states = {term: sum(1 << each for each in line.values[term]) for term in line.terms}
            for chosen in product(*(line.values[term] for term in repeated)):
                states.update(zip(repeated, (1 << each for each in chosen), strict=True))
                cell, *ring, result = (states[term] for term in line.terms)
                images = [(cell, *image) for image in self._images(ring)]
                inputs += images
                results += bytes([result.bit_length() - 1]) * len(images)
                lines += [line] * len(images)
        columns = zip(*inputs, strict=True) if inputs else [()] * (self.neighborhood.size + 1)
        return Cases([self._allowed(column) for column in columns], bytes(results), lines)

    def _allowed(self, column: Sequence[_States]) -> list[int]:
        # Each distinct set of states is a character, so that a state's bits take one translation.
        characters = {states: chr(index) for index, states in enumerate(set(column))}
        text = "".join(map(characters.__getitem__, reversed(column)))
        return [
            int("0" + text.translate(["01"[states >> state & 1] for states in characters]), 2)
            for state in range(self.state_count)
        ]

    def _first_match(self, state: int, neighbors: bytes) -> int | None:
        matches = -1
        for allowed, each in zip(self.cases.allowed, (state, *neighbors), strict=True):
            matches &= allowed[each]
        return (matches & -matches).bit_length() - 1 if matches else None

    def transition(self, state: int, neighbors: bytes) -> int:
        case = self._first_match(state, neighbors)
        return state if case is None else self.cases.results[case]

    def why(self, state: int, neighbors: bytes) -> str:
        around = f"its neighbors ({', '.join(map(str, neighbors))}, clockwise from north)"
        if (case := self._first_match(state, neighbors)) is None:
            return f"no line of the rule [matches|matched] it and {around}"
        line = self.cases.lines[case]
        return (
            f"line {line.number} of the rule, {quoted(line.text, 80)}, [matches|matched] it and "
            f"{around}"
        )


def _permutations(ring: list[_States]) -> Iterator[Sequence[_States]]:
    """Yields each distinct order once."""
    if len(set(ring)) < 2:
        yield ring
        return
    first, rest = ring[0], [each for each in ring if each != ring[0]]
    orders = list(_permutations(rest))
    for places in combinations(range(len(ring)), len(ring) - len(rest)):
        for order in map(list, orders):
            for place in places:
                order.insert(place, first)
            yield order
