"""The lessons' addresses, and the experiments that their pages ask for by name."""

from collections.abc import Callable, Set
from functools import partial
from typing import NamedTuple

from life_core._cells import Cell
from life_core._errors import LinkError, quoted
from life_core._learn.basics import Collision, FourFates, GliderSteps, ThreeInARow, Twins
from life_core._learn.edges import Edges
from life_core._learn.exercise import Exercise
from life_core._learn.experiment import Experiment
from life_core._learn.order import UpdateOrder
from life_core._learn.wrong_rules import SEEDS, WrongRule
from life_core.inspector._links import Address, board_fragment

CONTENTS = "contents"
PAGES = ("rule", "at-once", "edges", "wrong-rules", "shapes", "predict", "code", "worksheet")

EXPERIMENTS: dict[str, Callable[[], Experiment]] = {
    "three-in-a-row": ThreeInARow,
    "four-fates": FourFates,
    "twins": Twins,
    "glider": GliderSteps,
    "collision": Collision,
    "order": UpdateOrder,
    "edges": Edges,
    "exercise": Exercise,
    **{name: partial(WrongRule, mistake=name, seed=seed) for name, seed in SEEDS.items()},
}


class Place(NamedTuple):
    page: str
    #: The board of an exercise or a worksheet. An address holds nothing else, and never code.
    seed: frozenset[Cell] | None = None
    notice: str = ""


def place_of(fragment: str) -> Place:
    address = Address(fragment)
    page = address.route.removeprefix("/learn").strip("/")
    if not page:
        return Place(CONTENTS)
    if page not in PAGES:
        return Place(
            CONTENTS, notice=f"There is no lesson called {quoted(page)}. Here they all are."
        )
    if page not in ("predict", "worksheet") or not address.has_query:
        return Place(page)
    try:
        address.check_version()
        return Place(page, address.seed())
    except LinkError as error:
        notice = f"This link cannot be opened: {error}. The board below is not the one it held."
        return Place(page, notice=notice)


def worksheet_fragment(seed: Set[Cell]) -> str:
    return board_fragment("/learn/worksheet", seed)
