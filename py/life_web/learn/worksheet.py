"""An exercise on paper, with its answer key on a sheet of its own."""

from collections.abc import Callable, Set
from functools import partial

from pyscript import window

from life_core import Cell, Outcome, format_cells, narration
from life_core.addresses import exercise_fragment
from life_core.inspector import BOARD
from life_core.text import state_word
from life_views.cell_appearance import CellAppearance
from life_views.learn import FIRST_SEED, Exercise, ExerciseSet, LessonAddress, Problem
from life_web.browser.dom import (
    Element,
    Event,
    find,
    from_template,
    on,
    part,
    set_attribute,
    set_items,
    set_text,
)
from life_web.learn.cell_table import draw_table


class _Printable:
    def __init__(self, page: Element) -> None:
        self._page = page
        on(page, "click", self._clicked)

    def pause(self) -> None:
        pass

    leave = pause

    def _clicked(self, event: Event) -> None:
        if button := event.target.closest("[data-prints]"):
            self._print_only(button.getAttribute("data-prints"))
            window.print()

    def _print_only(self, sheet: str) -> None:
        set_attribute(self._page, "data-printing", sheet)


class Worksheet(_Printable):
    def enter(self, place: LessonAddress) -> None:
        seed = FIRST_SEED if place.seed is None else place.seed
        answer, page = Exercise(seed=seed).answer, self._page
        appearances: dict[str, Callable[[Cell], CellAppearance]] = {
            "given": partial(_on_paper, seed),
            "blank": partial(_on_paper, None),
            "counts": lambda cell: CellAppearance(
                False, "", text=str(answer.decision_for(cell).neighbors)
            ),
            "next": partial(_on_paper, answer.result),
        }
        for table in page.querySelectorAll("table"):
            draw_table(table, BOARD, appearances[table.getAttribute("data-shows")])
        for label in page.querySelectorAll('[data-part="given-cells"]'):
            set_text(label, format_cells(seed))
        set_text(part("next-cells", page), format_cells(answer.result))
        decisions = (each for each in answer.decisions if each.outcome is not Outcome.STAYED_DEAD)
        set_items(
            part("reasons", page), [narration.last_step_with_reason(each) for each in decisions]
        )
        part("exercise", page).setAttribute("href", exercise_fragment(seed))
        self._print_only("worksheet")


class SetWorksheet(_Printable):
    def enter(self, place: LessonAddress) -> None:
        exercises, page = place.exercises or ExerciseSet(), self._page
        for title in page.querySelectorAll('[data-part="title"]'):
            set_text(title, exercises.heading)
        for name in ("questions", "answers"):
            numbered = enumerate(exercises.problems, 1)
            blocks = (_block(number, each, name == "answers") for number, each in numbered)
            part(name, page).replaceChildren(*blocks)
        part("builder", page).setAttribute("href", exercises.fragment("class"))
        self._print_only("both")


def _block(number: int, problem: Problem, is_key: bool) -> Element:
    block = from_template("problem")
    set_text(find("h4", block), f"{number}. {problem.task}")
    block.toggleAttribute("data-large", max(problem.height, problem.width) > 6)
    for generation, live in enumerate(problem.generations):
        table, shown = from_template("problem-table"), live if is_key or not generation else None
        set_text(find("caption", table), f"Generation {generation}")
        draw_table(table, problem.board, partial(_on_paper, shown))
        part("tables", block).append(table)
    return block


def _on_paper(live: Set[Cell] | None, cell: Cell) -> CellAppearance:
    if live is None:
        return CellAppearance(False, "blank")
    return CellAppearance(cell in live, state_word(cell in live))
