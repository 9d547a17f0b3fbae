"""The lessons' addresses, and the experiments that their pages ask for by name."""

from collections.abc import Callable, Set
from functools import partial
from typing import NamedTuple

from life_core import LinkError
from life_core.addresses import Address, board_fragment
from life_core.geometry import Cell
from life_core.text import quoted
from life_views.learn.edges import Edges
from life_views.learn.exercise import Exercise
from life_views.learn.exercise_set import ExerciseSet
from life_views.learn.experiment import Experiment
from life_views.learn.past import BeyondTheEdge, ManyPasts, OneFlip
from life_views.learn.rule_lesson import Collision, FourFates, GliderSteps, ThreeInARow, Twins
from life_views.learn.update_order import UpdateOrder
from life_views.learn.wrong_rules import SEEDS, WrongRule

CONTENTS = "contents"
PAGES = (
    "rule",
    "at-once",
    "edges",
    "wrong-rules",
    "shapes",
    "predict",
    "code",
    "what-if",
    "past",
    "worksheet",
    "class",
    "set",
    "set-worksheet",
)

EXPERIMENTS: dict[str, Callable[[], Experiment]] = {
    "three-in-a-row": ThreeInARow,
    "four-fates": FourFates,
    "twins": Twins,
    "glider": GliderSteps,
    "collision": Collision,
    "order": UpdateOrder,
    "edges": Edges,
    "exercise": Exercise,
    "one-flip": OneFlip,
    "many-pasts": ManyPasts,
    "beyond-the-edge": BeyondTheEdge,
    **{name: partial(WrongRule, mistake=name, seed=seed) for name, seed in SEEDS.items()},
}


class LessonAddress(NamedTuple):
    page: str
    #: The board of an exercise or a worksheet. An address holds nothing else, and never code.
    seed: frozenset[Cell] | None = None
    notice: str = ""
    exercises: ExerciseSet | None = None


def lesson_at(fragment: str) -> LessonAddress:
    address = Address(fragment)
    page = address.route.removeprefix("/learn").strip("/")
    if not page:
        return LessonAddress(CONTENTS)
    if page not in PAGES:
        return LessonAddress(
            CONTENTS, notice=f"There is no lesson called {quoted(page)}. Here they all are."
        )
    if page in ("class", "set", "set-worksheet") and address.has_query:
        try:
            return LessonAddress(page, exercises=ExerciseSet.from_address(address))
        except LinkError as error:
            return LessonAddress(page, notice=f"This link cannot be opened: {error}.")
    if page not in ("predict", "worksheet") or not address.has_query:
        return LessonAddress(page)
    try:
        address.check_version()
        return LessonAddress(page, address.seed())
    except LinkError as error:
        notice = f"This link cannot be opened: {error}. The board below is not the one it held."
        return LessonAddress(page, notice=notice)


def worksheet_fragment(seed: Set[Cell]) -> str:
    return board_fragment("/learn/worksheet", seed)
