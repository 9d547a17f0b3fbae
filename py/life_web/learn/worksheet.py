"""An exercise on paper, with its answer key on a sheet of its own."""

from pyscript import window

from life_core import Outcome, format_cells, narration
from life_core.addresses import exercise_fragment
from life_core.inspector import BOARD
from life_core.text import state_word
from life_views.cell_appearance import CellAppearance
from life_views.learn import FIRST_SEED, Exercise, LessonAddress
from life_web.browser.dom import Element, Event, on, part, set_attribute, set_items, set_text
from life_web.learn.cell_table import draw_table


class Worksheet:
    def __init__(self, page: Element) -> None:
        self._page = page
        on(page, "click", self._clicked)

    def enter(self, place: LessonAddress) -> None:
        seed = FIRST_SEED if place.seed is None else place.seed
        answer, page = Exercise(seed=seed).answer, self._page
        appearances = {
            "given": lambda cell: CellAppearance(cell in seed, state_word(cell in seed)),
            "blank": lambda _: CellAppearance(False, "blank"),
            "counts": lambda cell: CellAppearance(
                False, "", text=str(answer.decision_for(cell).neighbors)
            ),
            "next": lambda cell: CellAppearance(
                cell in answer.result, state_word(cell in answer.result)
            ),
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

    def pause(self) -> None:
        pass

    leave = pause

    def _clicked(self, event: Event) -> None:
        if button := event.target.closest("[data-prints]"):
            self._print_only(button.getAttribute("data-prints"))
            window.print()

    def _print_only(self, sheet: str) -> None:
        set_attribute(self._page, "data-printing", sheet)
